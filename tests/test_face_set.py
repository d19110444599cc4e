"""The computer-made people, as they are shipped."""

import io
import json
import tomllib
from collections import Counter

import numpy as np
from PIL import Image

from assets import PEOPLE
from engine.vision.files import file_frames
from engine.vision.tracker import Tracker
from game.built_in_photos import built_in_photos
from models.expressions import EXPRESSIONS
from models.points import JAW, OUTER_EYE_CORNERS
from models.verdict import OwnFace

INDEX = json.loads((PEOPLE / "index.json").read_bytes())["people"]
PHOTOS = (*built_in_photos(), *built_in_photos(check_up=True))


def test_nobody_real_is_shown_and_check_ups_share_no_sitter_with_lessons():
    assert Counter(person["check_up"] for person in INDEX) == {False: 16, True: 4}
    used = {False: set(), True: set()}
    for person in INDEX:
        assert min(len(set(person[source])) for source in ("sitters", "smiles")) >= 4
        used[person["check_up"]] |= {*person["sitters"], *person["smiles"]}
    assert used[False].isdisjoint(used[True])


def test_the_pictures_were_built_from_the_present_list_of_sitters():
    tables = tomllib.loads((PEOPLE.parent / "people.toml").read_text(encoding="utf-8"))
    listed = {id_: own for table in tables.values() for id_, own in table["people"].items()}
    assert listed == {person["id"]: person["sitters"] for person in INDEX}


def test_everyone_has_every_expression_large_enough_and_within_the_budget():
    for person in INDEX:
        strengths = Counter(
            name for name, _ in {(f["expression"], f["strength"]) for f in person["faces"]}
        )
        assert strengths == {name: 1 if name == "neutral" else 2 for name in EXPRESSIONS}
    assert all(min(Image.open(io.BytesIO(photo.load())).size) >= 512 for photo in PHOTOS)
    assert sum(path.stat().st_size for path in PEOPLE.rglob("*.*")) < 12e6


def test_the_stored_lines_lie_where_the_tracker_sees_the_features():
    tracker = Tracker()
    for photo in PHOTOS[::3]:
        (frame,) = file_frames(PEOPLE / photo.id)
        tracker.restart(OwnFace())
        seen = tracker(frame)[0].landmarks / len(frame.picture)
        span = np.linalg.norm(np.subtract(*seen[OUTER_EYE_CORNERS, :]))
        apart = np.linalg.norm(seen - photo.landmarks, axis=1)[len(JAW) :]
        assert apart.mean() / span < 0.05, photo.id
