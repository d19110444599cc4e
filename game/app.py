"""The game as a whole: its menus, and how they lead to the levels."""

import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from assets import TRANSLATIONS
from engine.audio import Speaker, Volumes
from engine.box import Box
from engine.canvas import Canvas
from engine.display import Display
from engine.gamepads import Gamepads
from engine.language import _, use_language
from engine.loop import Loop
from engine.scenes import SceneStack
from engine.vision.link import Vision
from engine.voice import Voice
from game.cast import stranger
from game.face_recording import FaceRecording
from game.own_files import OwnFiles, is_own_file
from game.photo_desk import PhotoDesk
from game.playthrough import Playthrough
from game.records.store import Pupil, Records
from game.rules.levels import Level, Trail
from game.rules.preferences import Then
from game.rules.standing import Standing
from game.rules.worlds import World
from game.screens.arcade import ArcadeScreen
from game.screens.character import CharacterScreen
from game.screens.first_then import AllDoneScreen
from game.screens.free_play import FreePlayScreen
from game.screens.home import HomeScreen
from game.screens.level_map import MapScreen
from game.screens.parts import Action, Kit
from game.screens.rewards import StickersScreen, WardrobeScreen
from game.settings_desk import SettingsDesk
from game.visit import Visit
from game.worlds.backdrop import draw_backdrop

_FRIENDS = 2


class App:
    def __init__(
        self,
        display: Display,
        gamepads: Gamepads,
        speaker: Speaker,
        vision: Vision | None,
        records: Records,
        levels: Sequence[Level],
        folder: Path,
        rng: random.Random,
    ) -> None:
        self.scenes, self.voice = SceneStack(), Voice(speaker)
        self.files = OwnFiles(folder, levels, records.settings().language)
        self.voice.recordings = self.files.recordings_of
        self._world = World.SPACE
        self.loop = Loop(display, gamepads, self.voice, self.scenes, self._draw_backdrop)
        self._vision, self._records, self._levels = vision, records, levels
        self._kit = Kit(speaker, self.voice, rng, None)
        self._photos = PhotoDesk(self.scenes, self._kit, records)
        self._settings = SettingsDesk(self.scenes, self._kit, records, self.files, self._apply)
        self.loop.on_drop = self._dropped
        self._home()

    def close(self) -> None:
        self._photos.close()

    def _draw_backdrop(self, canvas: Canvas, whole: Box) -> None:
        draw_backdrop(canvas, whole, self._world)

    def _apply(self, pupil: Pupil | None) -> None:
        settings, chosen = self._records.settings(), self._records.preferences(pupil)
        self.loop.text_scale, self.loop.reduced_motion = settings.text_scale, chosen.reduced_motion
        controls = self.loop.controls
        controls.switches, controls.scan_seconds = chosen.switches, chosen.scan_seconds
        controls.guard_seconds = chosen.guard_seconds
        volumes = Volumes(chosen.voice_volume, chosen.effects_volume, chosen.music_volume)
        self._kit.speaker.volumes = volumes if settings.sound else Volumes()
        self._kit.vision = self._vision if settings.camera else None
        use_language(TRANSLATIONS, settings.language)
        self.files.use_language(settings.language)

    def _dropped(self, paths: Sequence[Path]) -> None:
        if photos := [path for path in paths if not is_own_file(path)]:
            self._photos.dropped(photos)
        if self.scenes.top and (own := list(filter(is_own_file, paths))):
            self.scenes.top.interrupt()
            self._settings.show_own_files(self.files.add(own))

    def _home(self) -> None:
        """It is worked as the last child worked it, so that one who uses a switch can start."""
        self._apply(self._records.last_to_play())
        self.scenes.switch(
            HomeScreen(
                self._records.pupils(),
                self._kit.rng,
                still=self.loop.reduced_motion,
                choose=lambda pupil: self._map(Visit(pupil, self._records)),
                add=self._add_pupil,
                settings=partial(self._settings.open, photos=self._photos.open, back=self._home),
                quit_game=self.scenes.clear,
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

    def _standing(self, visit: Visit) -> Standing:
        stars, opened = self._records.stars(visit.pupil), self._records.opened(visit.pupil)
        return Standing([*self._levels, *self.files.levels], stars, opened)

    def _map(self, visit: Visit, trail: Trail = "map") -> None:
        self._world = World.SPACE
        self._apply(visit.pupil)
        standing, arcade = self._standing(visit), partial(self._arcade, visit)
        if not standing.trail(trail):
            arcade()
            return
        vision, to_map = self._kit.vision, partial(self._map, visit, trail)
        links: dict[str, Action] = {"stickers": partial(self._stickers, visit, standing, to_map)}
        if trail == "map":
            links["arcade"] = arcade
        if vision and visit.preferences.copying:
            faces = FaceRecording(self.scenes, self._kit, vision, visit, to_map=to_map)
            links["my faces"] = faces.start
        self.scenes.switch(
            MapScreen(
                visit, standing, trail, play=partial(self._play, visit),
                edit=partial(self._choose_character, visit), links=links,
                back=self._home if trail == "map" else arcade,
            )
        )  # fmt: skip

    def _stickers(self, visit: Visit, standing: Standing, back: Action) -> None:
        def dress() -> None:
            self.scenes.push(WardrobeScreen(visit, standing, back=self.scenes.pop))

        self.scenes.push(StickersScreen(standing, dress=dress, back=back))

    def _arcade(self, visit: Visit) -> None:
        def choose(trail: Trail | None) -> None:
            if trail:
                self._map(visit, trail)
            else:
                friends = [stranger(self._kit.rng) for _ in range(_FRIENDS)]
                self.scenes.push(FreePlayScreen(self._kit, visit, friends, back=self.scenes.pop))

        self._world, own = World.SPACE, bool(self.files.levels)
        back = partial(self._map, visit) if self._standing(visit).trail("map") else self._home
        self.scenes.switch(ArcadeScreen(visit.pupil.look, own=own, choose=choose, back=back))

    def _play(self, visit: Visit, level: Level) -> None:
        self._world = level.world
        Playthrough(
            self.scenes, self._kit, visit, level,
            again=partial(self._go_on, visit, partial(self._play, visit, level)),
            finished=partial(self._go_on, visit, partial(self._map, visit, level.trail)),
            to_map=partial(self._map, visit, level.trail),
        ).start()  # fmt: skip

    def _go_on(self, visit: Visit, onward: Action) -> None:
        """After a level. Where the schedule is done, its end comes first."""
        if not visit.schedule_is_done:
            onward()
            return
        visit.levels_done = 0
        to_arcade = visit.preferences.then is Then.ARCADE
        self._world = World.SPACE
        go = partial(self._arcade, visit) if to_arcade else self._home
        self.scenes.switch(AllDoneScreen(visit, go=go, more=onward))
