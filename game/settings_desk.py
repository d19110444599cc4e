"""Settings: which screen follows which, and what is saved."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from assets import TRANSLATIONS
from engine.language import N_, _, languages
from engine.scenes import SceneStack
from game.music import MUSIC
from game.own_files import OwnFiles
from game.records.store import Pupil, Records, Settings
from game.rules.worlds import World
from game.screens.adults.audience import AudienceScreen
from game.screens.adults.mastery import MasteryScreen
from game.screens.adults.own_files import OwnFilesScreen
from game.screens.adults.preferences import ACCESS, TEACHING, PreferencesScreen, Row
from game.screens.adults.settings import SettingsScreen
from game.screens.parts import WELL_DONE, Action, Kit


class SettingsDesk:
    """`apply` puts the saved settings into effect, with this pupil's preferences or everyone's."""

    def __init__(
        self,
        scenes: SceneStack,
        kit: Kit,
        records: Records,
        files: OwnFiles,
        apply: Callable[[Pupil | None], None],
    ) -> None:
        self._scenes, self._kit, self._records = scenes, kit, records
        self._files, self._apply = files, apply

    def open(self, *, photos: Action, back: Action) -> None:
        def changed(settings: Settings) -> None:
            self._records.save_settings(settings)
            self._apply(None)

        links: dict[str, Action] = {
            "teaching": partial(self._preferences, N_("Teaching"), TEACHING),
            "access": partial(self._preferences, N_("Access"), ACCESS),
            "mastery": self._mastery,
            "own": self.show_own_files,
        }
        if not self._records.pupils():
            del links["mastery"]
        self._scenes.push(
            SettingsScreen(
                self._records.settings, languages(TRANSLATIONS),
                changed=changed, links=links, photos=photos, back=back,
            )
        )  # fmt: skip

    def show_own_files(self, refused: Sequence[str] = ()) -> None:
        if isinstance(self._scenes.top, OwnFilesScreen):
            self._scenes.pop()
        problems = [*refused, *self._files.check()]
        self._scenes.push(OwnFilesScreen(self._files, problems, back=self._scenes.pop))

    def _mastery(self) -> None:
        pupils = self._records.pupils()
        self._scenes.push(MasteryScreen(self._records, pupils, back=self._scenes.pop))

    def _preferences(self, title: str, rows: Sequence[Row]) -> None:
        records, scenes, speaker = self._records, self._scenes, self._kit.speaker

        def show(pupil: Pupil | None) -> None:
            screen.pupil, screen.now = pupil, records.preferences(pupil)
            self._apply(pupil)

        def chosen() -> Mapping[str, object]:
            return (screen.pupil or records.settings()).preferences

        def save(preferences: Mapping[str, object]) -> None:
            if pupil := screen.pupil and replace(screen.pupil, preferences=preferences):
                records.save_pupil(pupil)
            else:
                records.save_settings(replace(records.settings(), preferences=preferences))
            show(pupil)

        def change(field: str, value: object) -> None:
            save({**chosen(), field: value})
            speaker.loop(MUSIC[World.SPACE] if field == "music_volume" else None)
            if field == "effects_volume":
                speaker.play(WELL_DONE)
            elif field == "voice_volume":
                self._kit.voice.say(_("Let's play with faces!"))

        def reset() -> None:
            here = {row.field for row in rows}
            save({field: value for field, value in chosen().items() if field not in here})

        def choose(pupil_id: str | None) -> None:
            scenes.pop()
            show(next((pupil for pupil in records.pupils() if pupil.id == pupil_id), None))

        def ask() -> None:
            question = _("Who is it for?")
            scenes.push(AudienceScreen(question, records.pupils(), choose=choose, back=scenes.pop))

        def back() -> None:
            speaker.loop(None)
            self._apply(None)
            scenes.pop()

        screen = PreferencesScreen(
            _(title), rows, change=change, reset=reset,
            choose_pupil=ask if records.pupils() else None, back=back,
        )  # fmt: skip
        show(None)
        scenes.push(screen)
