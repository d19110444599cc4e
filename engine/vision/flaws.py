"""Why a file cannot be used."""

from enum import Enum

from engine.language import N_

MOST_PIXELS = 100_000_000
MOST_FILES = 5000


class Flaw(Enum):
    """Each is a sentence for the user."""

    MISSING = N_("{file} does not exist.")
    FORBIDDEN = N_("{file} cannot be read: permission is denied.")
    EMPTY = N_("{file} is empty.")
    DAMAGED = N_("{file} is damaged and cannot be read.")
    TOO_LARGE = N_("{file} has more than {megapixels} megapixels.")
    NOT_A_FILE = N_("{file} is not a photo or video file.")
    NOT_A_PHOTO = N_("{file} is damaged, or is not a photo.")
    NO_PHOTOS = N_("{file} holds no photo.")
    TOO_MANY = N_("{file} brings more than {files} files: add fewer at a time.")
    NO_FACE = N_("{file} shows no face.")
    SMALL_FACE = N_("The face in {file} is too small.")
    TURNED_FACE = N_("The face in {file} is turned too far away.")
    NO_MODELS = N_("{file} was not read, because face reading does not work on this computer.")

    def of(self, file: object, translated: str = "") -> str:
        sentence = translated or self.value
        return sentence.format(file=file, megapixels=MOST_PIXELS // 10**6, files=MOST_FILES)


class SourceError(Exception):
    """Frames cannot be had. The message is a sentence for the user."""


class FlawError(SourceError):
    def __init__(self, flaw: Flaw, file: object) -> None:
        super().__init__(flaw.of(file))
        self.flaw = flaw
