"""Whether a child sits well before the camera."""

from enum import Enum, auto

DIM = 45  # mean grey level of the picture

_BACKLIT_ROOM, _BACKLIT_SHARE = 150, 0.25  # low, since dark skin in good light is no fault
_FAR, _NEAR = 0.17, 0.62  # from brows to chin, as a share of the picture's height


class Light(Enum):
    GOOD = auto()
    DIM = auto()
    BEHIND = auto()


class Distance(Enum):
    GOOD = auto()
    FAR = auto()
    NEAR = auto()


def light_of(room: float, face: float | None) -> Light:
    if room < DIM:
        return Light.DIM
    backlit = face is not None and room > _BACKLIT_ROOM and face < room * _BACKLIT_SHARE
    return Light.BEHIND if backlit else Light.GOOD


def distance_of(height: float) -> Distance:
    return Distance.FAR if height < _FAR else Distance.NEAR if height > _NEAR else Distance.GOOD
