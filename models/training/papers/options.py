"""What a run was asked for."""

from enum import StrEnum
from typing import NamedTuple


class Part(StrEnum):
    DISTANCES = "distances"
    NETWORKS = "networks"
    PATCHES = "patches"
    SMILES = "smiles"
    CLIPS = "clips"


class Options(NamedTuple):
    most: int
    shuffled: bool
    full: bool
    seed: int
    jobs: int
