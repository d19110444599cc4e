"""The labelled photos in a folder: the project's own data, or anyone's."""

import csv
import re
import zipfile
from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

import cv2
import numpy as np

from models.cutting import Picture
from models.expressions import EXPRESSIONS, Expression
from models.training import sources
from models.training.papers.faces import Photo
from models.training.papers.report import InputError, Report

_SPELLINGS = {
    Expression.HAPPY: "happy happiness joy smile smiling",
    Expression.SAD: "sad sadness",
    Expression.ANGRY: "angry anger",
    Expression.FEARFUL: "fearful fear afraid scared",
    Expression.SURPRISED: "surprised surprise",
    Expression.DISGUSTED: "disgusted disgust",
    Expression.NEUTRAL: "neutral neutrality",
}
_NAMED = {word: name for name, words in _SPELLINGS.items() for word in words.split()}
_RADBOUD = re.compile(r"rafd(?P<camera>\d+)_(?P<person>\d+)_.+_(?P<word>[a-z]+)_[a-z]+")
_FRONTAL_CAMERA = 90
_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp", ".pgm", ".ppm")
_MAJORITY = 0.5


class Photos(NamedTuple):
    expressions: list[Photo]
    test: list[Photo]  # empty unless the set comes with a split of its own
    smiles: dict[str, list[Photo]]  # by the set's name


def read(folder: Path, report: Report) -> Photos:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder.")
    if (folder / "ferplus" / "labels.csv").exists():
        return _project_data(folder)
    photos = _labelled(folder, report)
    return Photos(photos, [], {folder.resolve().name: photos})


def _project_data(folder: Path) -> Photos:
    def photos(samples: Iterable[sources.Sample], *, held_out: bool = True) -> list[Photo]:
        return [
            Photo(sample.picture.view, EXPRESSIONS[sample.votes.argmax()], sample.person)
            for sample in samples
            if sample.held_out == held_out and sample.votes.max() > _MAJORITY
        ]

    try:
        wild = list(sources.ferplus(folder))
        with_people = {"london": sources.london, "portraits": sources.portraits}
        smiles = {
            name: photos(samples(folder))
            for name, samples in with_people.items()
            if (folder / name).exists()
        }
    except (KeyError, ValueError, TypeError, csv.Error, zipfile.BadZipFile, cv2.error) as error:
        raise InputError(f"The data in {folder} is not as models/README.md describes.") from error
    return Photos(photos(wild, held_out=False), photos(wild), smiles)


def _load(path: Path) -> Picture | None:
    try:
        return cast(Picture | None, cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR))
    except OSError, cv2.error:
        return None


def _photo(path: Path, folder: Path) -> Photo | str:
    """Or why it is passed over."""
    if named := _RADBOUD.fullmatch(path.stem.lower()):
        if int(named["camera"]) != _FRONTAL_CAMERA:
            return "not from the frontal camera"
        words = [named["word"], str(int(named["person"]))]
    else:
        words = [part.strip().lower() for part in path.relative_to(folder).parent.parts]
    for word, person in zip(words, [*words[1:], ""], strict=False):
        if word in _NAMED:
            return Photo(partial(_load, path), _NAMED[word], person)
        if word.startswith("contempt"):
            return "contemptuous"
    return "not labelled with one of the seven expressions"


def _labelled(folder: Path, report: Report) -> list[Photo]:
    found = [
        _photo(path, folder)
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".") and path.is_file()
    ]
    photos = [photo for photo in found if isinstance(photo, Photo)]
    if not photos:
        raise InputError(
            f"{folder} has no photos in subfolders named for expressions, such as happy/, "
            "and no frontal ones with Radboud's file names."
        )
    for reason, count in Counter(why for why in found if isinstance(why, str)).items():
        report.note(f"Passed over as {reason}: {count} of {len(found)} photos.")
    if all(photo.person for photo in photos):
        return photos
    return [photo._replace(person="") for photo in photos]
