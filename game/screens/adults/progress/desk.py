"""Opens the progress screens, and leads from one to the next."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.scenes import SceneStack
from game.records.store import Pupil, Records
from game.reports import wording
from game.screens.adults.progress.pupil import PupilProgressScreen
from game.screens.adults.progress.roll import ClassProgressScreen
from game.screens.adults.progress.whole_class import WholeClassScreen


def open_progress(
    scenes: SceneStack,
    records: Records,
    title: str,
    pupils: Sequence[Pupil],
    *,
    export: Callable[[Sequence[Pupil], str, str], None],
) -> None:
    """`export` gets the pupils, their title, and "html" or "csv"."""

    def open_pupil(pupil: Pupil, name: str) -> None:
        save = partial(export, [pupil], pupil.name)
        scenes.push(
            PupilProgressScreen(records, pupil, name, push=scenes.push, save=save, back=scenes.pop)
        )

    def open_whole() -> None:
        scenes.push(WholeClassScreen(records, title, pupils, back=scenes.pop))

    named = wording.named(pupils)
    if len(named) == 1:
        open_pupil(*named[0])
        return
    scenes.push(
        ClassProgressScreen(
            records, title, named, choose=open_pupil, whole=open_whole,
            save=partial(export, pupils, title), back=scenes.pop,
        )
    )  # fmt: skip
