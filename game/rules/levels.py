"""What a level is. These classes are the schema of the files in levels/."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from game.rules.worlds import World
from models.expressions import EXPRESSIONS, Expression


class Task(StrEnum):
    RECOGNISE = "recognise"
    COPY = "copy"
    RUN = "run"
    FACTORY = "factory"
    BUILD = "build"
    STORY = "story"


class Obstacle(StrEnum):
    GATE = "gate"
    BRIDGE = "bridge"
    LAMP = "lamp"


MOST_CHUTES = 4

_SHOWN = ("strength", "faces", "lines")
_FIELDS = {
    Task.RECOGNISE: (*_SHOWN, "answers", "also"),
    Task.COPY: (*_SHOWN, "hold", "by"),
    Task.RUN: (*_SHOWN, "answers", "also", "hold", "by", "obstacles"),
    Task.FACTORY: (*_SHOWN, "also", "by"),
    Task.BUILD: ("faces", "mend"),
    Task.STORY: ("hold", "make", "hides"),
}


def _tidied(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


_AnyCase = BeforeValidator(_tidied)
_Expressions = tuple[Expression, ...]


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)


class Round(_Table):
    """A run of trials of one task: one trial for each entry of `show`."""

    task: Annotated[Task, _AnyCase]
    show: Annotated[_Expressions, Field(min_length=1, max_length=20)]
    strength: Annotated[float, Field(ge=0.3, le=1, strict=True)] = 1
    faces: Annotated[Literal["own", "mixed", "photos"], _AnyCase] = "own"
    lines: Annotated[bool | Literal["fading"] | None, _AnyCase] = None
    # Each of these is for some tasks only: see _FIELDS.
    answers: Annotated[int, Field(ge=2, le=len(EXPRESSIONS), strict=True)] = 2
    also: _Expressions = ()
    hold: Annotated[float, Field(ge=0.3, le=5, strict=True)] = 1
    by: Annotated[Literal["face", "name"] | None, _AnyCase] = None
    obstacles: Annotated[tuple[Annotated[Obstacle, _AnyCase], ...], Field(min_length=1)] = (
        Obstacle.GATE,
    )
    mend: bool = False
    make: bool = False
    hides: bool = False

    @property
    def names(self) -> list[Expression]:
        """The expressions that may be offered as answers."""
        return [name for name in EXPRESSIONS if name in self.show + self.also]

    @property
    def by_name(self) -> bool:
        """Whether the child goes by an expression's name, with no face to match."""
        return self.by == "name" if self.by else self.task in (Task.FACTORY, Task.BUILD)

    @property
    def uses_camera(self) -> bool:
        return self.task in (Task.COPY, Task.RUN) or self.make

    def lines_at(self, place: int) -> float:
        """How strong the pattern lines are in this trial. Fading ones are gone in the last."""
        if self.lines == "fading":
            return 1 - place / max(1, len(self.show) - 1)
        usual = self.task is Task.COPY and not self.by_name
        return float(usual if self.lines is None else self.lines)

    @model_validator(mode="after")
    def _fits_its_task(self) -> Self:
        if misplaced := sorted(self.model_fields_set - {"task", "show", *_FIELDS[self.task]}):
            raise ValueError(f"remove {', '.join(misplaced)}, which {self.task} does not use")
        if self.task in (Task.RECOGNISE, Task.RUN) and len(self.names) < self.answers:
            raise ValueError(
                f"{self.answers} answers need as many different expressions in show and also"
            )
        if self.task is Task.FACTORY and not 2 <= len(self.names) <= MOST_CHUTES:
            raise ValueError(f"show and also need 2 to {MOST_CHUTES} expressions, one for a chute")
        return self


class Level(_Table):
    id: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")]  # progress is stored under this
    title: Annotated[str, Field(min_length=1, max_length=40)]
    goal: Annotated[str, Field(min_length=1, max_length=120)]
    world: Annotated[World, _AnyCase] = World.SPACE
    introduces: Annotated[_Expressions, Field(max_length=len(EXPRESSIONS))] = ()
    rounds: Annotated[tuple[Round, ...], Field(min_length=1, max_length=3)]

    @property
    def uses_camera(self) -> bool:
        return any(round_.uses_camera for round_ in self.rounds)

    @property
    def arcade(self) -> Task | None:
        """The arcade game on whose trail it lies. None is the trail of lessons."""
        task = self.rounds[0].task
        return None if task in (Task.RECOGNISE, Task.COPY) else task

    @property
    def expressions(self) -> list[Expression]:
        return list(dict.fromkeys(name for round_ in self.rounds for name in round_.names))


def unlocked(levels: Sequence[Level], finished: Collection[str]) -> list[Level]:
    """The first level, every finished one, and each that follows a finished one."""
    return [
        level
        for index, level in enumerate(levels)
        if index == 0 or level.id in finished or levels[index - 1].id in finished
    ]
