"""A resting person making a face."""

import numpy as np

from assets.people.creases import shaded
from assets.people.expressions import moved
from assets.people.eyes import with_eyes
from assets.people.mouth import with_mouth
from assets.people.sitters import Marked
from assets.people.skin import stretched
from assets.people.smiles import Smiles
from models.movements import Pose


def posed(person: Marked, pose: Pose, smiles: Smiles, seed: int) -> Marked:
    """`seed` gives each person a lean and furrows of their own."""
    if not pose:
        return person
    picture, rest = person
    rng = np.random.default_rng(seed)
    points = moved(rest, pose, rng)
    skin = shaded(stretched(picture, rest, points), points, pose, smiles, rng)
    skin = with_eyes(skin, picture, rest, points)
    return Marked(with_mouth(skin, smiles.teeth, rest, points, pose), points)
