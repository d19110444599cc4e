"""What a level is. These classes are the schema of the files in levels/."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from models.expressions import EXPRESSIONS, Expression


class Task(StrEnum):
    RECOGNISE = "recognise"
    COPY = "copy"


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
    # For recognise only:
    answers: Annotated[int, Field(ge=2, le=len(EXPRESSIONS), strict=True)] = 2
    also: _Expressions = ()
    # For copy only:
    hold: Annotated[float, Field(ge=0.3, le=5, strict=True)] = 1

    @property
    def names(self) -> list[Expression]:
        """The expressions that may be offered as answers."""
        return [name for name in EXPRESSIONS if name in self.show + self.also]

    def lines_at(self, place: int) -> float:
        """How strong the pattern lines are in this trial. Fading ones are gone in the last."""
        if self.lines == "fading":
            return 1 - place / max(1, len(self.show) - 1)
        return float(self.task is Task.COPY if self.lines is None else self.lines)

    @model_validator(mode="after")
    def _fits_its_task(self) -> Self:
        foreign = {"answers", "also"} if self.task is Task.COPY else {"hold"}
        if misplaced := sorted(foreign & self.model_fields_set):
            raise ValueError(f"remove {', '.join(misplaced)}, which {self.task} does not use")
        if self.task is Task.RECOGNISE and len(self.names) < self.answers:
            raise ValueError(
                f"{self.answers} answers need as many different expressions in show and also"
            )
        return self


class Level(_Table):
    id: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")]  # progress is stored under this
    title: Annotated[str, Field(min_length=1, max_length=40)]
    goal: Annotated[str, Field(min_length=1, max_length=120)]
    introduces: Annotated[_Expressions, Field(max_length=len(EXPRESSIONS))] = ()
    rounds: Annotated[tuple[Round, ...], Field(min_length=1, max_length=3)]

    @property
    def uses_camera(self) -> bool:
        return any(round_.task is Task.COPY for round_ in self.rounds)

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
