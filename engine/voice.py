"""Reads the screen aloud: first the texts that are marked as spoken, then the button in focus."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from engine.audio import Speaker
from engine.scenes import Scene
from engine.widgets import Attention, Button, Label, Widget

_SETTLE = 0.2  # seconds that a text stands before it is read, so that a flicker is not
_FORGET = 6.0  # seconds off the screen, after which it is read again
_BREATH = 0.2


class Voice:
    def __init__(self, speaker: Speaker) -> None:
        self.recordings: Callable[[str], Iterable[Path]] = lambda _text: ()  # the best first
        self.line: str | None = None  # the spoken text that is being read
        self.instructing = False  # a line is being read, or is waiting to be
        self._speaker = speaker
        self._now = self._until = 0.0
        self._reading: tuple[Scene, int] | None = None
        self._shown_at: dict[str, float] = {}
        self._said: dict[str, float] = {}  # when each was last on the screen
        self._named: str | None = None
        self._pressed = False

    def pressed(self) -> None:
        """A line that a press takes off the screen is cut short. Any other may end."""
        self._pressed = True

    def say(self, text: str) -> None:
        self._speaker.hush()
        seconds = next(filter(None, map(self._speaker.say, self.recordings(text))), None)
        self.line, self._until = None, self._now + (seconds + _BREATH if seconds else 0)

    def follow(
        self, scene: Scene, widgets: Sequence[Widget], attention: Attention, dt: float
    ) -> None:
        self._now += dt
        lines = [w.words for w in widgets if isinstance(w, Label | Button) and w.spoken]
        fresh = self._reading != (scene, scene.repeats)
        if fresh:
            self._reading, self._named = (scene, scene.repeats), None
            self._said, self._shown_at = {}, {}
        if self._pressed and (fresh or (self.line and self.line not in lines)):
            self.say("")
        self._pressed = False
        self._shown_at = {line: self._shown_at.get(line, self._now) for line in lines}
        self._said = {
            line: self._now if line in lines else seen
            for line, seen in self._said.items()
            if self._now - seen < _FORGET
        }
        if self._now >= self._until:
            self.line = None
        waiting = [line for line in lines if line not in self._said]
        while waiting and not self.line and self._now - self._shown_at[waiting[0]] >= _SETTLE:
            line = waiting.pop(0)
            self._said[line] = self._now
            self.say(line)
            self.line = line if self._until > self._now else None
        self.instructing = bool(self.line or waiting)
        noticed = attention.hovered or attention.ringed
        if not self.instructing and noticed != self._named:
            self._named = noticed
            for widget in widgets:
                if isinstance(widget, Button) and widget.id == noticed:
                    self.say(widget.words)
