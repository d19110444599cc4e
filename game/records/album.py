"""The photos that adults have added."""

import sqlite3
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, partial

from engine.vision.messages import Portrait
from game.records.columns import measured, new_id, shape_from
from game.rules.photos import FaceSet, Photo
from models.expressions import Expression


@dataclass(frozen=True)
class Entry:
    photo: Photo  # until it is checked, its expression is the game's suggestion
    checked: bool
    suggested: Expression
    pupil_id: str | None  # None for everyone
    added_at: str


class Added(Enum):
    NEW = auto()
    CHANGED = auto()  # it was there, under another label or for fewer pupils
    ALREADY_THERE = auto()


class Album:
    """Each method that writes is one transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def entries(self) -> list[Entry]:
        """Newest first."""
        rows = self._database.execute(
            "SELECT id, expression, suggested, pupil_id, landmarks, added_at FROM photos "
            "ORDER BY rowid DESC"
        )
        entries = []
        for id_, label, suggested, pupil_id, landmarks, added_at in rows:
            name, load = Expression(label or suggested), cache(partial(self._picture, id_))
            photo = Photo(id_, FaceSet.OWN_PHOTOS, id_, name, 1, shape_from(landmarks), load)
            entries.append(Entry(photo, bool(label), Expression(suggested), pupil_id, added_at))
        return entries

    def photos_for(self, pupil_id: str) -> list[Photo]:
        """A suggestion that no adult has checked is never taught."""
        return [e.photo for e in self.entries() if e.checked and e.pupil_id in (None, pupil_id)]

    def _picture(self, id_: str) -> bytes:
        row = self._database.execute("SELECT picture FROM photos WHERE id = ?", (id_,)).fetchone()
        return row[0] if row else b""

    def add(
        self, portrait: Portrait, label: Expression | None, pupil_id: str | None
    ) -> tuple[str, Added]:
        """The photo's id. No pupil ever has a photo twice, and the latest label wins."""
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            same = self._database.execute(
                "SELECT id, expression, pupil_id FROM photos WHERE digest = ?1 "
                "AND (?2 IS NULL OR pupil_id IS NULL OR pupil_id = ?2) ORDER BY expression IS NULL",
                (portrait.digest, pupil_id),
            ).fetchall()
            if not same:
                row = (new_id(), pupil_id, portrait.digest, label, portrait.suggested)
                self._database.execute(
                    "INSERT INTO photos VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (*row, *measured(portrait.landmarks.astype(float).round(4)), portrait.picture),
                )
                return row[0], Added.NEW
            id_, *before = same[0]
            after = [label or before[0], before[1] and pupil_id]
            self._change(id_, *after)
            return id_, Added.ALREADY_THERE if after == before else Added.CHANGED

    def change(self, id_: str, label: Expression | None, pupil_id: str | None) -> None:
        with self._database:
            self._change(id_, label, pupil_id)

    def _change(self, id_: str, label: str | None, pupil_id: str | None) -> None:
        self._database.execute(
            "UPDATE photos SET expression = ?, pupil_id = ? WHERE id = ?", (label, pupil_id, id_)
        )
        self._database.execute(
            "DELETE FROM photos WHERE id != ?1 AND (?2 IS NULL OR pupil_id = ?2) "
            "AND digest = (SELECT digest FROM photos WHERE id = ?1)",
            (id_, pupil_id),
        )

    def remove(self, id_: str) -> None:
        with self._database:
            self._database.execute("DELETE FROM photos WHERE id = ?", (id_,))
        # The picture would otherwise stay in the file and its log until the game ends.
        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
