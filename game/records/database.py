"""Opening the database, and its schema."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs

from game.errors import UserError
from game.records.private_files import is_nearly_full, make_folder, make_private

FILE_NAME = "progress.sqlite3"
BACKUPS = "backups"
OWN_FOLDERS = ("levels", "voice")

_PATIENCE = 120  # seconds: a trial waits for a large restore beside the game, and is not lost
_in_use: list[Path] = []

# Step n takes a database from version n to n + 1. A released step is never edited.
MIGRATIONS = (
    """
    CREATE TABLE pupils (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        look TEXT NOT NULL,
        created_at TEXT NOT NULL
    );
    CREATE TABLE resting_faces (
        pupil_id TEXT PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
        model_version TEXT NOT NULL,
        shape TEXT NOT NULL,
        taken_at TEXT NOT NULL
    );
    CREATE TABLE trials (
        id TEXT PRIMARY KEY,
        pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
        sitting_id TEXT NOT NULL,
        played_at TEXT NOT NULL,
        level_id TEXT NOT NULL,
        task TEXT NOT NULL,
        target TEXT NOT NULL,
        choices TEXT NOT NULL,
        strength REAL NOT NULL,
        face_set TEXT NOT NULL,
        answer TEXT,
        prompt TEXT NOT NULL,
        response_ms INTEGER NOT NULL,
        outcome TEXT NOT NULL,
        judged_by TEXT NOT NULL,
        points INTEGER NOT NULL
    );
    CREATE INDEX trials_by_pupil ON trials (pupil_id, played_at);
    CREATE TABLE finished_levels (
        pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
        level_id TEXT NOT NULL,
        stars INTEGER NOT NULL,
        first_finished_at TEXT NOT NULL,
        PRIMARY KEY (pupil_id, level_id)
    );
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
    """
    CREATE TABLE own_faces (
        id TEXT PRIMARY KEY,
        pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
        expression TEXT NOT NULL,
        model_version TEXT NOT NULL,
        shape TEXT NOT NULL,
        taken_at TEXT NOT NULL
    );
    CREATE INDEX own_faces_by_pupil ON own_faces (pupil_id);
    ALTER TABLE pupils ADD COLUMN difficulty TEXT NOT NULL DEFAULT 'normal';
    ALTER TABLE trials ADD COLUMN difficulty TEXT;
    """,
    """
    CREATE TABLE photos (
        id TEXT PRIMARY KEY,
        pupil_id TEXT REFERENCES pupils ON DELETE CASCADE,
        digest TEXT NOT NULL,
        expression TEXT,
        suggested TEXT NOT NULL,
        model_version TEXT NOT NULL,
        landmarks TEXT NOT NULL,
        added_at TEXT NOT NULL,
        picture BLOB NOT NULL
    );
    CREATE INDEX photos_by_digest ON photos (digest);
    ALTER TABLE pupils ADD COLUMN face_sets TEXT NOT NULL
        DEFAULT 'characters computer_made own_photos';
    """,
    # The map gains levels between these, so each that was open is kept open.
    """
    ALTER TABLE pupils ADD COLUMN preferences TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE trials ADD COLUMN purpose TEXT NOT NULL DEFAULT 'lesson';
    ALTER TABLE trials ADD COLUMN story TEXT;
    INSERT INTO settings SELECT 'preferences', '{"music_volume": 0.5}'
        FROM settings WHERE name = 'music' AND value = 'true';
    CREATE TABLE opened_levels (
        pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
        level_id TEXT NOT NULL,
        PRIMARY KEY (pupil_id, level_id)
    );
    INSERT INTO opened_levels SELECT pupil_id, column2 FROM finished_levels JOIN (VALUES
        ('copy-me', 'surprise'), ('surprise', 'neutral'), ('neutral', 'angry'),
        ('angry', 'new-friends'), ('new-friends', 'scared'), ('scared', 'scared-or-surprised'),
        ('scared-or-surprised', 'disgusted'), ('disgusted', 'angry-or-disgusted'),
        ('angry-or-disgusted', 'all-seven'), ('all-seven', 'small-signs'),
        ('small-signs', 'from-memory')
    ) ON level_id = column1;
    """,
    """
    CREATE TABLE classes (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        camera_allowed INTEGER NOT NULL,
        changed_at TEXT NOT NULL
    );
    ALTER TABLE pupils ADD COLUMN class_id TEXT REFERENCES classes ON DELETE SET NULL;
    ALTER TABLE pupils ADD COLUMN roster_key TEXT;
    ALTER TABLE pupils ADD COLUMN badge INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE pupils ADD COLUMN changed_at TEXT NOT NULL DEFAULT '';
    UPDATE pupils SET badge = (rowid - 1) * 7 % 48, changed_at = created_at;
    UPDATE pupils SET preferences = json_set(preferences, '$.difficulty', difficulty)
        WHERE difficulty != 'normal';
    ALTER TABLE pupils DROP COLUMN difficulty;
    ALTER TABLE trials ADD COLUMN setting TEXT NOT NULL DEFAULT 'alone';
    CREATE TABLE deleted_pupils (id TEXT PRIMARY KEY);
    CREATE TABLE sessions (
        id TEXT PRIMARY KEY,
        class_id TEXT NOT NULL UNIQUE REFERENCES classes ON DELETE CASCADE,
        plan TEXT NOT NULL
    );
    CREATE TABLE session_steps (
        session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
        place INTEGER NOT NULL,
        mode TEXT NOT NULL,
        pupil_id TEXT REFERENCES pupils ON DELETE CASCADE,
        task TEXT NOT NULL,
        target TEXT NOT NULL,
        done INTEGER NOT NULL,
        PRIMARY KEY (session_id, place)
    );
    CREATE TABLE absences (
        session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
        pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
        PRIMARY KEY (session_id, pupil_id)
    );
    CREATE TABLE group_results (
        id TEXT PRIMARY KEY,
        class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        played_at TEXT NOT NULL,
        target TEXT NOT NULL,
        players INTEGER NOT NULL,
        made INTEGER NOT NULL
    );
    """,
)


class DamagedError(UserError):
    """The progress file is damaged: not newer, read-only, busy or on a full disk."""


class NewerError(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} was saved by a newer Robo-Smile: update this one to open it.")


def data_folder() -> Path:
    chosen = os.environ.get("ROBO_SMILE_DATA")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("robo-smile", False)


def damaged(folder: Path) -> DamagedError:
    return DamagedError(
        f"The progress file {folder / FILE_NAME} is damaged and cannot be used: "
        "`robo-smile restore FILE` keeps it and goes on from a backup."
    )


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    unreadable = ("unsupported file format", "Could not decode to UTF-8")
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or (
        isinstance(error, sqlite3.Error) and str(error).startswith(unreadable)
    )


def is_disk_trouble(error: BaseException) -> bool:
    codes = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
    return _code(error) in codes or (isinstance(error, OSError) and error.errno is not None)


def cause_of(error: OSError | sqlite3.Error, folder: Path) -> str:
    """The end of a sentence on why nothing can be written in `folder`."""
    code, number = _code(error), getattr(error, "errno", None)
    if number in (errno.EACCES, errno.EPERM, errno.EROFS) or code == sqlite3.SQLITE_READONLY:
        return "it is read-only"
    if (
        number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        or code == sqlite3.SQLITE_FULL
        or (is_disk_trouble(error) and is_nearly_full(folder))
    ):
        return "the disk is full, so free some space and try again"
    if code == sqlite3.SQLITE_IOERR:
        return "the disk is full or failing"
    if code == sqlite3.SQLITE_BUSY:
        return "another program is using it, so close that and try again"
    return getattr(error, "strerror", None) or str(error)


def cannot_save(folder: Path, error: OSError | sqlite3.Error) -> UserError:
    return UserError(f"Progress cannot be saved in {folder}: {cause_of(error, folder)}.")


@contextmanager
def saving_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise cannot_save(folder, error) from error


def connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=_PATIENCE))


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def newest_version() -> int:
    return len(MIGRATIONS)


def is_sound(database: sqlite3.Connection) -> bool:
    """Reads the whole file, so it is never called at start-up."""
    try:
        return bool(database.execute("PRAGMA main.integrity_check(1)").fetchone() == ("ok",))
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_damage(error) or isinstance(error, UnicodeDecodeError):
            return False
        raise


def is_open_here(folder: Path) -> bool:
    return folder.resolve() in _in_use


@contextmanager
def open_database(folder: Path) -> Iterator[sqlite3.Connection]:
    """The database at the newest version. Its errors, then and later, become a UserError."""
    path, place = folder / FILE_NAME, folder.resolve()
    with saving_in(folder):
        _prepare(folder)
    _in_use.append(place)
    try:
        with connect(path) as database:
            _glance(database, folder)
            database.execute("PRAGMA secure_delete = ON")  # a removed face is overwritten
            migrate(database, path)
            database.execute("PRAGMA journal_mode = WAL")
            database.execute("PRAGMA foreign_keys = ON")
            yield database
    except sqlite3.Error as error:
        if is_damage(error):
            raise damaged(folder) from error
        if is_disk_trouble(error) or _code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_BUSY):
            raise cannot_save(folder, error) from error
        raise UserError(f"The progress file {path} cannot be used: {error}.") from error
    finally:
        _in_use.remove(place)


def _prepare(folder: Path) -> None:
    path, log = folder / FILE_NAME, folder / f"{FILE_NAME}-wal"
    make_folder(folder)
    if not path.exists():
        path.touch(mode=0o600)
    elif not path.stat().st_size and (
        any(folder.glob(f"{BACKUPS}/*.sqlite3")) or (log.exists() and log.stat().st_size)
    ):
        raise damaged(folder)  # SQLite would take an emptied file for a new one, and delete its log
    for own in (*folder.glob("*.sqlite3*"), *(folder / name for name in (BACKUPS, *OWN_FOLDERS))):
        make_private(own)
    # SQLite would open it for reading, and fail only at the end of the first trial.
    if not (os.access(folder, os.W_OK) and os.access(path, os.W_OK)):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))


def _glance(database: sqlite3.Connection, folder: Path) -> None:
    """Reads the first page of each table, which takes no longer with a million trials."""
    if (version := version_of(database)) > len(MIGRATIONS):
        raise NewerError(folder / FILE_NAME)
    try:
        tables = database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
    except UnicodeDecodeError as error:
        raise damaged(folder) from error
    if version < 0 or (version and ("pupils",) not in tables):
        raise damaged(folder)
    for (name,) in tables:
        database.execute(f'SELECT 1 FROM "{name}" NOT INDEXED LIMIT 1').fetchall()


def migrate(database: sqlite3.Connection, path: Path, goal: int | None = None) -> None:
    goal = len(MIGRATIONS) if goal is None else goal
    if version_of(database) == goal:
        return
    database.autocommit = True  # or a script would first commit, and let go of the lock
    try:
        database.execute("BEGIN IMMEDIATE")
        # Read again under the lock, as a command beside the game may have just migrated it.
        if (version := version_of(database)) > goal:
            raise NewerError(path)
        for step in MIGRATIONS[version:goal]:
            database.executescript(step)
        database.executescript(f"PRAGMA user_version = {goal}; COMMIT;")
    finally:
        if database.in_transaction:
            database.execute("ROLLBACK")
        database.autocommit = sqlite3.LEGACY_TRANSACTION_CONTROL
