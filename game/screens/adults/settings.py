"""Settings for everyone on this computer, and the way to the rest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from engine import theme
from engine.box import Box
from engine.language import N_, _
from engine.stage import Stage
from engine.widgets import Button, Widget
from game.records.store import Settings
from game.screens import icons
from game.screens.adults.rows import named_rows
from game.screens.page import Page
from game.screens.parts import Action, choice_buttons, header
from game.screens.words import OWN_LEVELS

TEXT_SCALES = (1.0, 1.5, 2.0)

_LANGUAGE_NAMES = {"en": "English", "de": "Deutsch"}  # each in its own language
_LINKS = {
    "teaching": (N_("Teaching"), icons.bulb),
    "access": (N_("Access"), icons.sliders),
    "mastery": (N_("Mastery"), icons.chart),
    "own": (OWN_LEVELS, icons.pencil),
}


class SettingsScreen(Page):
    def __init__(
        self,
        settings: Callable[[], Settings],
        languages: Sequence[str],
        *,
        changed: Callable[[Settings], None],
        links: Mapping[str, Action],
        photos: Action,
        back: Action,
    ) -> None:
        super().__init__(back)
        self._read, self._now, self._languages = settings, settings(), languages
        self._changed, self._links, self._photos = changed, links, photos

    def shown(self) -> None:
        self._now = self._read()

    def _choose(self, settings: Settings) -> None:
        self._now = settings
        self._changed(settings)

    def _title(self) -> str:
        return _("Settings")

    def _content(self, stage: Stage, body: Box, footer: Box) -> list[Widget]:
        now, switch = self._now, ((_("On"), True), (_("Off"), False))
        named = [(_LANGUAGE_NAMES.get(code, code), code) for code in self._languages]
        sizes = [(f"{scale:.0%}", replace(now, text_scale=scale)) for scale in TEXT_SCALES]
        rows = (
            ("text", _("Text size"), sizes),
            ("sound", _("Sound"), [(text, replace(now, sound=on)) for text, on in switch]),
            ("camera", _("Camera"), [(text, replace(now, camera=on)) for text, on in switch]),
            ("language", _("Language"), [(text, replace(now, language=c)) for text, c in named]),
        )  # fmt: skip
        widgets, rooms = named_rows(stage, body, [name for _id, name, _options in rows])
        for room, (id_, _name, options) in zip(rooms, rows, strict=True):
            widgets += choice_buttons(id_, room, options, now, self._choose)
        for cell, id_ in zip(footer.row(len(self._links), theme.GAP), self._links, strict=True):
            text, icon = _LINKS[id_]
            widgets.append(Button(id_, cell, self._links[id_], _(text), icon=icon))
        photos = Button("photos", header(stage)[2], self._photos, _("Photos"), icon=icons.photo)
        return [*widgets, photos]
