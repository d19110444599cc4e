"""Classes of pupils."""

import sqlite3
from dataclasses import dataclass

from game.records.columns import new_id, now


@dataclass(frozen=True)
class SchoolClass:
    id: str
    name: str
    camera_allowed: bool = False  # a teacher has confirmed that the school and parents allow it

    @staticmethod
    def new(name: str) -> SchoolClass:
        return SchoolClass(new_id(), name)


class Classes:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def all(self) -> list[SchoolClass]:
        query = "SELECT id, name, camera_allowed FROM classes ORDER BY name COLLATE NOCASE, rowid"
        return [SchoolClass(id_, name, bool(on)) for id_, name, on in self._database.execute(query)]

    def get(self, id_: str | None) -> SchoolClass | None:
        return next((found for found in self.all() if found.id == id_), None)

    def save(self, saved: SchoolClass) -> None:
        with self._database:
            self.write(saved)

    def write(self, saved: SchoolClass) -> None:
        """As part of the caller's transaction."""
        self._database.execute(
            "INSERT INTO classes VALUES (?1, ?2, ?3, ?4) ON CONFLICT (id) "
            "DO UPDATE SET name = ?2, camera_allowed = ?3, changed_at = ?4",
            (saved.id, saved.name, saved.camera_allowed, now()),
        )

    def remove(self, id_: str) -> None:
        """Only an empty class goes, so that no pupil's camera comes on by it."""
        with self._database:
            self._database.execute(
                "DELETE FROM classes WHERE id = ?1 "
                "AND NOT EXISTS (SELECT 1 FROM pupils WHERE class_id = ?1)",
                (id_,),
            )
