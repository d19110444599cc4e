"""One batch of photos on its way into the album, a step in each frame."""

from collections.abc import Sequence

from engine.vision.messages import Finding, PhotoSource, Portrait
from engine.vision.photo_reader import PhotoReader
from game.records.album import Added, Album


class PhotoImport:
    """Faces are kept at once, unchecked. Those of a group are kept only once they are chosen."""

    def __init__(self, sources: Sequence[PhotoSource], album: Album, pupil_id: str | None) -> None:
        self._reader, self._album, self._pupil_id = PhotoReader(sources), album, pupil_id
        self.finished = False
        self.added: list[str] = []  # ids
        self.repeats = 0
        self.crowds: list[Finding] = []
        self.problems: list[Finding] = []

    @property
    def progress(self) -> tuple[int, int]:
        return self._reader.done, self._reader.total

    def step(self) -> None:
        if self._reader.finished:
            self.stop()
        elif finding := self._reader.take():
            if finding.flaw:
                self.problems.append(finding)
            elif len(finding.portraits) > 1:
                self.crowds.append(finding)
            else:
                self.keep(finding.portraits[0])

    def keep(self, portrait: Portrait) -> None:
        id_, added = self._album.add(portrait, None, self._pupil_id)
        if added is Added.ALREADY_THERE:
            self.repeats += 1
        else:
            self.added.append(id_)

    def stop(self) -> None:
        self._reader.close()
        self.finished = True
