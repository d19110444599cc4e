"""The game as a whole: its menus, and how they lead to the levels."""

import random
from collections.abc import Sequence
from functools import partial

from assets import TRANSLATIONS
from engine.audio import Speaker
from engine.display import Display
from engine.language import _, languages, use_language
from engine.loop import Loop
from engine.scenes import SceneStack
from engine.vision.link import Vision
from game.face_recording import FaceRecording
from game.photo_desk import PhotoDesk
from game.playthrough import Playthrough
from game.records.store import Pupil, Records, Settings
from game.rules.levels import Level
from game.screens.character import CharacterScreen
from game.screens.home import HomeScreen
from game.screens.level_map import MapScreen
from game.screens.parts import Kit
from game.screens.scenery import draw_sky
from game.screens.settings import SettingsScreen
from game.visit import Visit


class App:
    def __init__(
        self,
        display: Display,
        speaker: Speaker,
        vision: Vision | None,
        records: Records,
        levels: Sequence[Level],
        rng: random.Random,
    ) -> None:
        self.scenes = SceneStack()
        self.loop = Loop(display, self.scenes, draw_sky)
        self._vision, self._records, self._levels = vision, records, levels
        self._kit = Kit(speaker, rng, None)
        self._desk = PhotoDesk(self.scenes, self._kit, records)
        self.loop.on_drop = self._desk.dropped
        self._apply(records.settings())
        self._home()

    def close(self) -> None:
        self._desk.close()

    def _apply(self, settings: Settings) -> None:
        self.loop.text_scale = settings.text_scale
        self._kit.speaker.muted = not settings.sound
        self._kit.vision = self._vision if settings.camera else None
        use_language(TRANSLATIONS, settings.language)

    def _home(self) -> None:
        self.scenes.switch(
            HomeScreen(
                self._records.pupils(),
                self._kit.rng,
                choose=lambda pupil: self._map(Visit(pupil, self._records)),
                add=self._add_pupil,
                settings=self._settings,
                quit_game=self.scenes.clear,
            )
        )

    def _settings(self) -> None:
        def changed(settings: Settings) -> None:
            self._records.save_settings(settings)
            self._apply(settings)

        now, choices = self._records.settings(), languages(TRANSLATIONS)
        self.scenes.push(
            SettingsScreen(
                now, choices, changed=changed, photos=self._desk.open, back=self.scenes.pop
            )
        )

    def _add_pupil(self) -> None:
        name = _("Player {number}").format(number=len(self._records.pupils()) + 1)
        self._choose_character(Visit(Pupil.new(name), self._records))

    def _choose_character(self, visit: Visit) -> None:
        def done(pupil: Pupil) -> None:
            visit.change_pupil(pupil)
            self._map(visit)

        screen = CharacterScreen(visit.pupil, self._kit.rng, done=done, back=self.scenes.pop)
        self.scenes.push(screen)

    def _map(self, visit: Visit) -> None:
        vision, to_map = self._kit.vision, partial(self._map, visit)
        faces = vision and FaceRecording(self.scenes, self._kit, vision, visit, to_map=to_map)
        self.scenes.switch(
            MapScreen(
                visit.pupil,
                self._levels,
                self._records.stars(visit.pupil),
                self._records.score(visit.pupil),
                play=partial(self._play, visit),
                edit=partial(self._choose_character, visit),
                my_faces=faces.start if faces else None,
                back=self._home,
            )
        )

    def _play(self, visit: Visit, level: Level) -> None:
        following = next(iter(self._levels[self._levels.index(level) + 1 :]), None)
        again, to_map = partial(self._play, visit, level), partial(self._map, visit)
        Playthrough(
            self.scenes, self._kit, visit, level, following, again=again, to_map=to_map
        ).start()
