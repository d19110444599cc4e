"""A resting person making a face."""

from assets.people.creases import shaded
from assets.people.expressions import moved
from assets.people.eyes import with_eyes
from assets.people.mouth import with_mouth
from assets.people.sitters import Marked
from assets.people.skin import stretched
from assets.people.smiles import Smiles
from models.movements import Pose


def posed(person: Marked, pose: Pose, smiles: Smiles, seed: int) -> Marked:
    """`seed` gives each person furrows of their own."""
    if not pose:
        return person
    picture, rest = person
    points = moved(rest, pose)
    skin = shaded(stretched(picture, rest, points), points, pose, smiles, seed)
    skin = with_eyes(skin, picture, rest, points)
    return Marked(with_mouth(skin, smiles.teeth, rest, points, pose), points)
