"""How values are written in the database's columns."""

import json
import uuid
from datetime import datetime

import numpy as np

from models.geometry import mean_face
from models.points import Array


def new_id() -> str:
    # Random, so that records from several computers can be put together.
    return uuid.uuid4().hex


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")


def shape_from(stored: str) -> Array:
    return np.array(json.loads(stored), np.float32)


def measured(shape: Array) -> tuple[str, str, str]:
    """The model's version, the points, and the time."""
    return mean_face().model_version, json.dumps(shape.tolist()), now()
