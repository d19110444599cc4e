"""Settings for everyone on this computer."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine import theme
from engine.language import _
from engine.scenes import Scene
from engine.stage import Stage
from engine.widgets import Button, Label, Widget, panel
from game.records.store import Settings
from game.screens import icons
from game.screens.parts import Action, back_button, choice_buttons, header

TEXT_SCALES = (1.0, 1.5, 2.0)

_LANGUAGE_NAMES = {"en": "English", "de": "Deutsch"}  # each in its own language


class SettingsScreen(Scene):
    def __init__(
        self,
        settings: Settings,
        languages: Sequence[str],
        *,
        changed: Callable[[Settings], None],
        photos: Action,
        back: Action,
    ) -> None:
        super().__init__()
        self._settings, self._languages = settings, languages
        self._changed, self._photos, self._back = changed, photos, back

    def back(self) -> None:
        self._back()

    def _choose(self, settings: Settings) -> None:
        self._settings = settings
        self._changed(settings)

    def widgets(self, stage: Stage) -> list[Widget]:
        now, switch = self._settings, ((_("On"), True), (_("Off"), False))
        named = [(_LANGUAGE_NAMES.get(code, code), code) for code in self._languages]
        sizes = [(f"{scale:.0%}", replace(now, text_scale=scale)) for scale in TEXT_SCALES]
        sounds = [(text, replace(now, sound=on, music=False)) for text, on in switch]
        sounds.append((_("Music"), replace(now, sound=True, music=True)))
        rows = (
            ("text", _("Text size"), sizes),
            ("sound", _("Sound"), sounds),
            ("camera", _("Camera"), [(text, replace(now, camera=on)) for text, on in switch]),
            ("language", _("Language"), [(text, replace(now, language=c)) for text, c in named]),
        )  # fmt: skip
        corner, title, end, body = header(stage)
        widgets: list[Widget] = [Label(title, _("Settings"), theme.TITLE)]
        area = body.at_most(stage.grown(900), len(rows) * (stage.button_height + 52))
        for box, (id_, name, options) in zip(area.grid(len(rows), 1, theme.GAP), rows, strict=True):
            words, choices = box.inset(24, 16).cut_left(box.width * 0.3, theme.GAP)
            widgets += [panel(box), Label(words, name, theme.HEADING, align="left")]
            widgets += choice_buttons(id_, choices, options, now, self._choose)
        back = back_button(corner, self._back)
        back.first = True
        return [*widgets, Button("photos", end, self._photos, _("Photos"), icon=icons.photo), back]
