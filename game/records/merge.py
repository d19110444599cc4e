"""Putting a checked snapshot together with the records here. It goes by ids, never by names."""

import json
import sqlite3
from pathlib import Path
from typing import NamedTuple

from game.records.instants import instant
from game.records.snapshots import columns_of
from game.records.store import Records
from game.rules.preferences import Preferences

_WELCOME = "pupil_id IN (SELECT id FROM main.pupils)"
_NEWER = "instant(excluded.changed_at) > instant(changed_at)"


class Merged(NamedTuple):
    """How many were new."""

    pupils: int
    trials: int


def merge(database: sqlite3.Connection, snapshot: Path, *, revive: bool) -> Merged:
    """One transaction."""
    database.create_function("instant", 1, instant, deterministic=True)
    database.execute("PRAGMA cache_size = -65536")  # random ids land all over the indexes
    database.execute("ATTACH ? AS theirs", (str(snapshot.absolute()),))
    with database:
        database.execute("BEGIN IMMEDIATE")
        known = " UNION ALL ".join(
            f"SELECT 1 FROM main.{table}" for table in ("pupils", "classes", "deleted_pupils")
        )
        is_new = not database.execute(f"{known} LIMIT 1").fetchone()
        _classes(database)
        pupils = _pupils(database, revive=revive)
        trials = _unite(database, "trials", _WELCOME)
        _progress(database)
        _photos(database)
        if is_new:
            _unite(database, "settings")
            _unite(database, "deleted_pupils", "id NOT IN (SELECT id FROM main.pupils)")
    return Merged(pupils, trials)


def _unite(
    database: sqlite3.Connection, table: str, where: str = "true", conflict: str = "NOTHING"
) -> int:
    columns = ", ".join(columns_of(database, table))
    return database.execute(
        f"INSERT INTO main.{table} ({columns}) SELECT {columns} FROM theirs.{table} "
        f"WHERE {where} ORDER BY rowid ON CONFLICT DO {conflict}"
    ).rowcount


def _update(database: sqlite3.Connection, table: str, **exceptions: str) -> str:
    """Takes their whole row, but for the exceptions."""
    columns = (name for name in columns_of(database, table) if name not in ("id", "pupil_id"))
    return "UPDATE SET " + ", ".join(f"{c} = {exceptions.get(c, f'excluded.{c}')}" for c in columns)


def _classes(database: sqlite3.Connection) -> None:
    camera = "min(camera_allowed, excluded.camera_allowed)"
    update = _update(database, "classes", camera_allowed=camera)
    _unite(database, "classes", conflict=f"{update} WHERE {_NEWER}")
    _unite(database, "group_results")


def _pupils(database: sqlite3.Connection, *, revive: bool) -> int:
    everyone = Records(database).preferences(None).camera

    def camera_no_more_on(theirs: str, ours: str | None) -> str:
        chosen, before = json.loads(theirs), json.loads(ours or "{}")
        if not Preferences.model_validate(before).camera:
            return json.dumps({**chosen, "camera": False})
        if not everyone and "camera" not in before and Preferences.model_validate(chosen).camera:
            chosen.pop("camera", None)
        return json.dumps(chosen)

    database.create_function("camera_no_more_on", 2, camera_no_more_on)
    database.execute(
        "UPDATE theirs.pupils AS their SET preferences = camera_no_more_on(preferences, "
        "(SELECT preferences FROM main.pupils AS our WHERE our.id = their.id))"
    )
    if revive:
        database.execute(
            "DELETE FROM main.deleted_pupils WHERE id IN (SELECT id FROM theirs.pupils)"
        )
    welcome = "id NOT IN (SELECT id FROM main.deleted_pupils)"
    added = _unite(database, "pupils", welcome)
    update = _update(
        database,
        "pupils",
        created_at="created_at",
        class_id="coalesce(class_id, excluded.class_id)",
        roster_key="coalesce(roster_key, excluded.roster_key)",
    )
    _unite(database, "pupils", welcome, f"{update} WHERE {_NEWER}")
    return added


def _progress(database: sqlite3.Connection) -> None:
    _unite(database, "own_faces", _WELCOME)
    _unite(database, "opened_levels", _WELCOME)
    later = "instant(excluded.taken_at) > instant(taken_at)"
    update = _update(database, "resting_faces")
    _unite(database, "resting_faces", _WELCOME, f"{update} WHERE {later}")
    best = (
        "UPDATE SET stars = max(stars, excluded.stars), first_finished_at = "
        "iif(instant(excluded.first_finished_at) < instant(first_finished_at), "
        "excluded.first_finished_at, first_finished_at)"
    )
    _unite(database, "finished_levels", _WELCOME, best)


def _photos(database: sqlite3.Connection) -> None:
    """As in `Album.add`: no pupil has a photo twice, and the latest label wins."""
    columns = ", ".join(columns_of(database, "photos"))
    for id_, pupil_id, digest, label, added_at in database.execute(
        "SELECT id, pupil_id, digest, expression, added_at FROM theirs.photos "
        f"WHERE pupil_id IS NULL OR {_WELCOME} ORDER BY rowid"
    ).fetchall():
        if database.execute(
            "UPDATE main.photos SET expression = coalesce(expression, ?) WHERE id = ?", (label, id_)
        ).rowcount:
            continue
        same = database.execute(
            "SELECT id, expression, pupil_id, added_at FROM main.photos WHERE digest = ?1 "
            "AND (?2 IS NULL OR pupil_id IS NULL OR pupil_id = ?2) ORDER BY expression IS NULL",
            (digest, pupil_id),
        ).fetchone()
        if not same:
            database.execute(
                f"INSERT INTO main.photos ({columns}) "
                f"SELECT {columns} FROM theirs.photos WHERE id = ?",
                (id_,),
            )
            continue
        kept, our_label, owner, our_time = same
        if not label or (our_label and instant(added_at) <= instant(our_time)):
            label, added_at = our_label, our_time
        owner = owner if pupil_id else None
        database.execute(
            "UPDATE main.photos SET expression = ?, pupil_id = ?, added_at = ? WHERE id = ?",
            (label, owner, added_at, kept),
        )
        database.execute(
            "DELETE FROM main.photos WHERE id != ?1 AND digest = ?2 "
            "AND (?3 IS NULL OR pupil_id = ?3)",
            (kept, digest, owner),
        )
