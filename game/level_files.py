"""Reading levels from TOML files."""

import tomllib
from pathlib import Path

from pydantic import ValidationError

from game.errors import UserError
from game.rules.levels import Level

LEVELS_FOLDER = Path(__file__).parents[1] / "levels"

_MOST_BYTES = 100_000
# For the errors whose own words are meant for programmers.
_MENDS = {
    "extra_forbidden": "there is no such field; check its spelling",
    "string_pattern_mismatch": "use up to 40 small letters, digits and hyphens",
    "int_type": "write a whole number, without quotes",
    "bool_parsing": 'write true, false or "fading"',
    "float_type": "write a number, without quotes",
}


def read_level(path: Path) -> Level:
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise UserError(f"{path} is over {_MOST_BYTES // 1000} kB, too large for a level.")
        return Level.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text: save it as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is not valid TOML: {error}.") from error
    except ValidationError as error:
        # A misspelt key also makes the right one missing, and is the better thing to say.
        problem = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        place = (part for part in problem["loc"] if part != "bool")  # one side of a union
        field = " ".join(str(part + 1) if isinstance(part, int) else part for part in place)
        mend = problem["msg"].removeprefix("Value error, ")
        raise UserError(f"{path}: {field}: {_MENDS.get(problem['type'], mend)}.") from error


def read_levels(folder: Path = LEVELS_FOLDER) -> tuple[list[Level], list[str]]:
    """The good levels in the order of their file names, and a sentence for each bad file."""
    levels: dict[str, Level] = {}
    problems = []
    for path in sorted(folder.glob("[!.]*.[tT][oO][mM][lL]")):
        try:
            level = read_level(path)
        except UserError as error:
            problems.append(str(error))
            continue
        if levels.setdefault(level.id, level) is not level:
            problems.append(f"{path}: id: another level is already called {level.id}.")
    if not levels and not problems:
        problems.append(f"There is no level file (*.toml) in {folder}.")
    return list(levels.values()), problems
