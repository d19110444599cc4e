"""Kills the real game at random moments, and looks for what was lost.

python -m benchmarks.kills [--kills 200] [--seed 0]
"""

import argparse
import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from typing import Any

from game.records import database as schema
from game.records.database import BACKUPS, FILE_NAME, connect, is_sound, open_database

AIMS = ("start-up", "migration", "backup", "play")

_TICK, _PLAY_SECONDS, _PATIENCE = 0.2, 1.0, 180
_TRIALS = "SELECT id, target, outcome FROM trials ORDER BY rowid"


def _say(*words: str) -> None:
    os.write(1, f"{json.dumps(words)}\n".encode())  # one write, so that threads do not mix


def _announced(name: str, function: Callable[..., None]) -> Callable[..., None]:
    def announce(*arguments: Any) -> None:
        _say("begin", name)
        function(*arguments)
        _say("end", name)

    return announce


def _play(folder: Path) -> None:
    """The game, on a fast clock. A trial is reported from its screen, not from the records."""
    _say("begin", "start-up")
    from game.autoplay import Autoplayer
    from game.commands.play import open_game
    from game.level_files import read_levels
    from game.records import backups, safety
    from game.screens.trial import TrialScreen

    migrate, announced = schema.migrate, _announced("migration", schema.migrate)
    vars(schema)["migrate"] = lambda database, path: (
        announced if schema.version_of(database) < schema.newest_version() else migrate
    )(database, path)
    vars(safety).update(FIRST_LOOK=0.2, back_up=_announced("backup", backups.back_up))
    with open_game(None, read_levels()[0], folder, (1024, 600)) as game:
        _say("end", "start-up")
        player, told = Autoplayer(game.loop, _TICK * 2), None
        while game.loop.advance(_TICK):
            scene = game.loop.scenes.top
            result = scene.attempt.result if isinstance(scene, TrialScreen) else None
            if result and result is not told:
                _say("trial", result.trial.target, result.outcome)
                told = result
            player.update(_TICK)


def _first_version(folder: Path, trials: int) -> None:
    """A data folder as the first release left it, with enough in it that a backup takes time."""
    folder.mkdir()
    with connect(folder / FILE_NAME) as database:
        schema.migrate(database, folder, 1)
        database.execute("PRAGMA journal_mode = WAL")
        with database:
            database.execute("INSERT INTO pupils VALUES ('al', 'Al', '{}', '2026-01-05')")
            database.executemany(
                "INSERT INTO trials VALUES (?, 'al', 'first', '2026-01-05T10:00:00+00:00', 'old', "
                "'recognise', 'happy', 'happy sad', 1, 'robot', 'happy', 'none', 900, 'correct', "
                "'game', 100)",
                ((f"{number:032x}",) for number in range(trials)),
            )


@dataclass
class Life:
    """What a process reported before it was killed."""

    trials: list[tuple[str, str]] = field(default_factory=list)
    under_way: dict[str, float] = field(default_factory=dict)  # since when, by the stage's name
    seconds: dict[str, float] = field(default_factory=dict)  # of the stages that ended


def _live(folder: Path, aim: str | None, delay: float) -> Life:
    """Killed `delay` after `aim` begins. With no aim, after a backup and a trial."""
    life, line = Life(), [sys.executable, "-m", "benchmarks.kills", "--play", str(folder)]
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "OPENBLAS_NUM_THREADS": "1"}
    environment = {**os.environ, **quiet, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    root = Path(__file__).parents[1]
    with subprocess.Popen(line, stdout=subprocess.PIPE, env=environment, cwd=root) as game:
        kill, stuck = Timer(delay, game.kill), Timer(_PATIENCE, game.kill)
        stuck.start()
        for said in game.stdout or ():
            match json.loads(said):
                case ["trial", target, outcome]:
                    life.trials.append((target, outcome))
                case ["begin", name]:
                    life.under_way[name] = time.perf_counter()
                case ["end", name]:
                    life.seconds[name] = time.perf_counter() - life.under_way.pop(name)
            begun = aim in life.under_way or (aim == "play" and life.trials)
            if not kill.ident and (begun or (not aim and life.trials and "backup" in life.seconds)):
                kill.start()
        stuck.cancel()
    if not kill.ident or (os.name == "posix" and game.returncode != -signal.SIGKILL):
        raise RuntimeError(f"The game stopped or stuck by itself, with status {game.returncode}.")
    return life


def _saved(folder: Path, copy: Path) -> list[tuple[str, str, str]]:
    """From a copy, so that it is the next game that meets what the kill left."""
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(folder, copy)
    with open_database(copy) as database:
        if not is_sound(database) or database.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.DatabaseError("the progress file is damaged")
        trials = database.execute(_TRIALS).fetchall()
    for path in (copy / BACKUPS).glob("*"):
        with connect(path) as backup:
            kept = backup.execute(_TRIALS).fetchall()
            if not is_sound(backup) or kept != trials[: len(kept)]:
                raise sqlite3.DatabaseError(f"the backup {path.name} is damaged")
    return trials


def _next_day(folder: Path) -> None:
    for path in list((folder / BACKUPS).glob("*")):
        path.rename(path.with_name(f"2026-01-05.{path.name.partition('.')[2]}"))


def measure(kills: int, seed: int = 0, old_trials: int = 10_000) -> Counter[str]:
    """Counts trials, and kills by what they hit. A damaged file raises an error."""
    rng, counts = random.Random(seed), Counter[str](lost=0)
    with TemporaryDirectory() as name:
        lasting, upgraded, copy = (Path(name) / part for part in ("lasting", "upgraded", "copy"))
        _first_version(lasting, old_trials)
        first = _saved(lasting, copy)
        usual = {**_live(lasting, None, 0).seconds, "play": _PLAY_SECONDS}
        known = {lasting: _saved(lasting, copy)}
        for number in range(kills):
            aim, folder = AIMS[number % len(AIMS)], lasting
            if aim == "migration":
                shutil.rmtree(folder := upgraded, ignore_errors=True)
                _first_version(folder, old_trials)
                known[folder] = first
            _next_day(folder)
            life = _live(folder, aim, rng.uniform(0, usual[aim]))
            usual |= life.seconds
            before, known[folder] = known[folder], _saved(folder, copy)
            added = [(target, outcome) for _, target, outcome in known[folder][len(before) :]]
            counts["lost"] += len(set(before) - set(known[folder]))
            counts["lost"] += sum(added[n : n + 1] != [one] for n, one in enumerate(life.trials))
            counts["reported"] += len(life.trials)
            counts["saved but not yet reported"] += len(added[len(life.trials) :])
            hit = (
                stage for stage in ("migration", "backup", "start-up") if stage in life.under_way
            )
            counts[f"kills during {next(hit, 'play')}"] += 1
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        _play(options.play)
        return 1
    counts = measure(options.kills, options.seed)
    print(json.dumps(counts, indent=2, sort_keys=True))
    return int(counts["lost"] > 0)


if __name__ == "__main__":
    sys.exit(main())
