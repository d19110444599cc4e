"""How the expressions are named and described. Faces, never feelings."""

from typing import NamedTuple

from engine.language import N_
from models.expressions import Expression
from models.points import Region


class Cue(NamedTuple):
    region: Region
    text: str


class Words(NamedTuple):
    name: str
    face: str  # to go inside a sentence
    cues: tuple[Cue, ...]  # the most telling first


WORDS = {
    Expression.HAPPY: Words(
        N_("Happy"),
        N_("the happy face"),
        (Cue(Region.MOUTH, N_("Lip corners up")), Cue(Region.EYES, N_("Cheeks push the eyes up"))),
    ),
    Expression.SAD: Words(
        N_("Sad"),
        N_("the sad face"),
        (
            Cue(Region.MOUTH, N_("Lip corners down")),
            Cue(Region.BROWS, N_("Eyebrows up in the middle")),
        ),
    ),
    Expression.ANGRY: Words(
        N_("Angry"),
        N_("the angry face"),
        (
            Cue(Region.BROWS, N_("Eyebrows down and together")),
            Cue(Region.MOUTH, N_("Lips pressed tight")),
            Cue(Region.EYES, N_("Eyes open under the eyebrows")),
        ),
    ),
    Expression.FEARFUL: Words(
        N_("Scared"),
        N_("the scared face"),
        (
            Cue(Region.BROWS, N_("Eyebrows up and together")),
            Cue(Region.MOUTH, N_("Lips stretched sideways")),
            Cue(Region.EYES, N_("Eyes wide open")),
        ),
    ),
    Expression.SURPRISED: Words(
        N_("Surprised"),
        N_("the surprised face"),
        (
            Cue(Region.MOUTH, N_("Mouth open like an O")),
            Cue(Region.BROWS, N_("Eyebrows high and round")),
            Cue(Region.EYES, N_("Eyes wide open")),
        ),
    ),
    Expression.DISGUSTED: Words(
        N_("Disgusted"),
        N_("the disgusted face"),
        (Cue(Region.NOSE, N_("Nose wrinkled")), Cue(Region.MOUTH, N_("Top lip up"))),
    ),
    Expression.NEUTRAL: Words(
        N_("Neutral"),
        N_("the neutral face"),
        (Cue(Region.MOUTH, N_("Lips resting")), Cue(Region.BROWS, N_("Eyebrows resting"))),
    ),
}
