"""The parts of the comparison, in order."""

import warnings
from collections.abc import Collection
from itertools import islice
from pathlib import Path

import cv2
from sklearn.exceptions import ConvergenceWarning

from models.training.papers import clips, folders, patches, smiles, thesis
from models.training.papers.faces import Marker
from models.training.papers.options import Options, Part
from models.training.papers.report import InputError, Report, status
from models.training.papers.splits import make_split


def run(folder: Path, parts: Collection[Part], report: Report, options: Options) -> None:
    cv2.setNumThreads(1)
    warnings.simplefilter("ignore", ConvergenceWarning)  # the SVMs' steps are capped on purpose
    marker, videos = Marker(), clips.videos_in(folder / "clips")
    if set(parts) != {Part.CLIPS}:
        _compare(folders.read(folder, report), parts, marker, report, options)
    elif not videos:
        raise InputError(f"There are no videos in {folder / 'clips'}.")
    if Part.CLIPS in parts and videos:
        status("Describing the clips")
        clips.describe(videos, marker, report, full=options.full)


def _compare(
    photos: folders.Photos,
    parts: Collection[Part],
    marker: Marker,
    report: Report,
    options: Options,
) -> None:
    most, full, seed, jobs = options.most, options.full, options.seed, options.jobs
    if {Part.DISTANCES, Part.NETWORKS, Part.PATCHES} & set(parts):
        split = make_split(photos, marker, report, most=most, shuffled=options.shuffled, seed=seed)
        if Part.DISTANCES in parts:
            thesis.anova(split, report)
            thesis.classifiers(split, report, full=full, jobs=jobs)
        if Part.NETWORKS in parts:
            thesis.networks(split, report, full=full, jobs=jobs)
        if Part.PATCHES in parts:
            status("Trying the patches")
            patches.compare(split, report, jobs)
    for name, pool in photos.smiles.items() if Part.SMILES in parts else ():
        status(f"Scoring the smile detectors on {name}")
        faces = list(islice(marker.faces(smiles.sample(pool, seed)), most))
        smiles.compare(name, faces, report, jobs)
