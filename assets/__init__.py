"""Where the game's own files lie."""

from pathlib import Path

_FOLDER = Path(__file__).parent

TRANSLATIONS = _FOLDER / "translations"
NARRATION = _FOLDER / "narration"
PEOPLE = _FOLDER / "people" / "pictures"
DEMO_CLIP = _FOLDER / "demo" / "smile.mp4"
DEMO_LEVELS = _FOLDER / "demo"
