"""Who shows the face in each trial: the child's character, a stranger, or a photo."""

import random
from collections.abc import Sequence

from game.built_in_photos import built_in_photos
from game.characters.look import HAIR_COLOURS, ROBOT_COLOURS, SKIN_TONES, HairStyle, Kind, Look
from game.rules.photos import Casting, Photo
from game.rules.trials import Trial
from game.visit import Visit

_DARK_HAIR_COLOURS = 2


def stranger(rng: random.Random) -> Look:
    tone = rng.randrange(len(SKIN_TONES))
    # Bright hair on dark skin, with wide eyes, can look like a caricature.
    hair_colours = len(HAIR_COLOURS) if tone < len(SKIN_TONES) // 2 else _DARK_HAIR_COLOURS
    return Look(
        kind=Kind.ROBOT if rng.random() < 0.15 else Kind.HUMAN,
        robot_colour=rng.randrange(len(ROBOT_COLOURS)),
        skin_tone=tone,
        hair_style=rng.choice(list(HairStyle)),
        hair_colour=rng.randrange(hair_colours),
        glasses=rng.random() < 0.25,
    )


def cast(trials: Sequence[Trial], visit: Visit, rng: random.Random) -> list[Look | Photo]:
    pupil = visit.pupil
    photos = [*built_in_photos(), *visit.records.album.photos_for(pupil.id)]
    casting = Casting(photos, pupil.face_sets, rng)
    chosen: list[Look | Photo] = []
    for trial in trials:
        if trial.story:
            chosen.append(Look(Kind.HUMAN))  # each story draws a child of its own
            continue
        if photo := casting.photo_for(trial):
            photo.load()  # now, in case it is deleted before its turn
        chosen.append(photo or (pupil.look if trial.round.faces == "own" else stranger(rng)))
    return chosen
