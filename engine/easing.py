"""Gentle motion."""

import math


def ease_out(progress: float) -> float:
    """From 0 to 1, slowing toward the end. Progress outside that range is held at its ends."""
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3


def ease_in_out(share: float) -> float:
    """From 0 to 1, slow at both ends."""
    return share * share * (3 - 2 * share)


def approach(value: float, goal: float, dt: float, lag: float) -> float:
    """Closes about two thirds of the gap in `lag` seconds, at any frame rate."""
    return goal + (value - goal) * math.exp(-dt / lag)
