"""The game as a whole: its menus, and how they lead to the levels."""

import random
from collections.abc import Sequence
from functools import partial

from assets import TRANSLATIONS
from engine.audio import Speaker
from engine.box import Box
from engine.canvas import Canvas
from engine.display import Display
from engine.language import _, languages, use_language
from engine.loop import Loop
from engine.scenes import SceneStack
from engine.vision.link import Vision
from game.cast import stranger
from game.face_recording import FaceRecording
from game.music import MUSIC
from game.photo_desk import PhotoDesk
from game.playthrough import Playthrough
from game.records.store import Pupil, Records, Settings
from game.rules.levels import Level, Task
from game.rules.worlds import World
from game.screens.arcade import ArcadeScreen
from game.screens.character import CharacterScreen
from game.screens.free_play import FreePlayScreen
from game.screens.home import HomeScreen
from game.screens.level_map import MapScreen
from game.screens.parts import Kit
from game.screens.settings import SettingsScreen
from game.visit import Visit
from game.worlds.backdrop import draw_backdrop

_FRIENDS = 2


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
        self._world = World.SPACE
        self.loop = Loop(display, self.scenes, self._draw_backdrop)
        self._vision, self._records, self._levels = vision, records, levels
        self._kit = Kit(speaker, rng, None)
        self._desk = PhotoDesk(self.scenes, self._kit, records)
        self.loop.on_drop = self._desk.dropped
        self._apply(records.settings())
        self._home()

    def close(self) -> None:
        self._desk.close()

    def _draw_backdrop(self, canvas: Canvas, whole: Box) -> None:
        draw_backdrop(canvas, whole, self._world)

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

    def _trail(self, game: Task | None) -> list[Level]:
        return [level for level in self._levels if level.arcade is game]

    def _enter(self, level: Level | None) -> None:
        """A level has its world's look and music, and the menus the night sky and quiet."""
        self._world = level.world if level else World.SPACE
        wanted = level and self._records.settings().music
        self._kit.speaker.loop(MUSIC[self._world] if wanted else None)

    def _map(self, visit: Visit, game: Task | None = None) -> None:
        self._enter(None)
        vision, to_map = self._kit.vision, partial(self._map, visit, game)
        faces = vision and FaceRecording(self.scenes, self._kit, vision, visit, to_map=to_map)
        arcade = partial(self._arcade, visit)
        self.scenes.switch(
            MapScreen(
                visit.pupil,
                self._trail(game),
                self._records.stars(visit.pupil),
                self._records.score(visit.pupil),
                play=partial(self._play, visit),
                edit=partial(self._choose_character, visit),
                my_faces=faces.start if faces else None,
                arcade=None if game else arcade,
                back=arcade if game else self._home,
            )
        )

    def _arcade(self, visit: Visit) -> None:
        def choose(game: Task | None) -> None:
            if game:
                self._map(visit, game)
            else:
                friends = [stranger(self._kit.rng) for _ in range(_FRIENDS)]
                self.scenes.push(FreePlayScreen(self._kit, visit, friends, back=self.scenes.pop))

        back = partial(self._map, visit)
        self.scenes.switch(ArcadeScreen(visit.pupil.look, choose=choose, back=back))

    def _play(self, visit: Visit, level: Level) -> None:
        self._enter(level)
        trail = self._trail(level.arcade)
        following = next(iter(trail[trail.index(level) + 1 :]), None)
        again, to_map = partial(self._play, visit, level), partial(self._map, visit, level.arcade)
        Playthrough(
            self.scenes, self._kit, visit, level, following, again=again, to_map=to_map
        ).start()
