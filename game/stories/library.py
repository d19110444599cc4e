"""The built-in stories."""

import tomllib
from functools import cache
from importlib.resources import files

from game.rules.stories import Story


@cache
def stories() -> tuple[Story, ...]:
    tables = tomllib.loads((files("assets") / "stories.toml").read_text(encoding="utf-8"))
    return tuple(Story.model_validate(table) for table in tables["story"])
