"""Where a pupil stands: what is open to them, and what they have earned."""

from collections.abc import Collection, Mapping, Sequence

from game.rules.levels import Level, Trail, unlocked


class Standing:
    def __init__(
        self, levels: Sequence[Level], stars: Mapping[str, int], opened: Collection[str] = ()
    ) -> None:
        self.levels, self.stars = levels, stars
        self._open = {*opened, *(level.id for level in unlocked(levels, stars))}

    def trail(self, trail: Trail) -> list[Level]:
        return [level for level in self.levels if level.trail == trail]

    def is_open(self, level: Level) -> bool:
        return level.id in self._open

    def has_finished(self, level: Level) -> bool:
        return level.id in self.stars

    def next_on(self, trail: Trail) -> Level | None:
        waiting = (level for level in self.trail(trail) if not self.has_finished(level))
        return next(filter(self.is_open, waiting), None)
