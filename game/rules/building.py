"""Build a Face: put brows, eyes and a mouth together to make the named expression."""

import random
from collections.abc import Mapping

from game.rules.prompting import Prompting
from game.rules.recognise import Answering
from game.rules.trials import Prompt, Trial
from models.expressions import EXPRESSIONS, Expression
from models.movements import POSES, Movement, Pose
from models.steps import Part

_M, _E = Movement, Expression
_OFFERED = 3  # pieces for each part

PIECES: Mapping[Part, Mapping[str, Pose]] = {
    Part.BROWS: {
        "resting": {},
        "slanted": {_M.INNER_BROW_UP: 1, _M.BROWS_TOGETHER: 0.7},
        "low": {_M.BROWS_DOWN: 1, _M.BROWS_TOGETHER: 1},
        "high": {_M.INNER_BROW_UP: 1, _M.OUTER_BROW_UP: 1},
    },
    Part.EYES: {
        "resting": {},
        "smiling": {_M.CHEEKS_UP: 1},
        "wide": {_M.EYES_WIDE: 1},
        "narrow": {_M.LIDS_TIGHT: 0.8, _M.EYES_CLOSED: 0.2},
    },
    Part.MOUTH: {
        "resting": {},
        "smiling": {_M.LIP_CORNERS_UP: 1, _M.LIPS_APART: 0.7},
        "drooping": {_M.LIP_CORNERS_DOWN: 1, _M.CHIN_UP: 0.6},
        "pressed": {_M.LIPS_PRESSED: 1, _M.NOSTRILS_WIDE: 1},
        "stretched": {_M.LIPS_STRETCHED: 1, _M.LIPS_APART: 1, _M.JAW_DROP: 0.2},
        "round": {_M.LIPS_APART: 0.6, _M.JAW_DROP: 1},
        "curled": POSES[_E.DISGUSTED],
    },
}
# The brows, eyes and mouths that make each expression, the most usual first.
_RECIPES = {
    _E.HAPPY: ("resting high", "smiling resting", "smiling"),
    _E.SAD: ("slanted", "resting narrow", "drooping"),
    _E.ANGRY: ("low", "narrow resting wide", "pressed drooping"),
    _E.FEARFUL: ("slanted high", "wide", "stretched"),
    _E.SURPRISED: ("high", "wide resting", "round"),
    _E.DISGUSTED: ("resting low", "resting narrow smiling", "curled"),
    _E.NEUTRAL: ("resting", "resting", "resting"),
}


def fitting(expression: Expression, part: Part) -> list[str]:
    return _RECIPES[expression][list(Part).index(part)].split()


class Building(Answering):
    """A face that is handed in too early brings a hint on one part, and stays open to change."""

    def __init__(
        self, trial: Trial, rng: random.Random, prompting: Prompting | None = None
    ) -> None:
        super().__init__(trial, prompting)
        self.offered: dict[Part, list[str]] = {}
        self.worn: dict[Part, str] = {}
        spoilt = rng.choice([Part.BROWS, Part.MOUTH])
        for part in Part:
            right, *also = fitting(trial.target, part)
            wrong = [name for name in PIECES[part] if name not in (right, *also)]
            others = [*rng.sample(wrong, len(wrong)), *also][: _OFFERED - 1]
            self.offered[part] = rng.sample([right, *others], _OFFERED)
            if trial.round.mend or trial.target is _E.NEUTRAL:
                self.worn[part] = others[0] if part is spoilt else right
            else:
                self.worn[part] = "resting"

    @property
    def pose(self) -> Pose:
        return {m: a for part in Part for m, a in PIECES[part][self.worn[part]].items()}

    def _unfitting(self, expression: Expression) -> list[Part]:
        return [part for part in Part if self.worn[part] not in fitting(expression, part)]

    def wear(self, part: Part, piece: str) -> None:
        if self.allows(part, piece):
            self.worn[part] = piece
            self.stir()

    @property
    def pointed_at(self) -> Part | None:
        """Once there is help, a part that is not right yet."""
        unfitting = self._unfitting(self.trial.target) if self.prompt.rung else []
        return unfitting[-1] if unfitting else None

    def allows(self, part: Part, piece: str) -> bool:
        """With the full help, only pieces that fit can be chosen."""
        fits = piece in fitting(self.trial.target, part)
        return not self.result and (fits or self.prompt is not Prompt.OVERLAY)

    def hand_in(self) -> None:
        made = (name for name in (self.trial.target, *EXPRESSIONS) if not self._unfitting(name))
        self._answer(next(made, None))
