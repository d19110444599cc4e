"""The kinds of trial that are never added together."""

from enum import StrEnum, auto


class Strand(StrEnum):
    """Each trial belongs to exactly one."""

    NAMING = auto()
    CAMERA = auto()
    ADULT = auto()
    BUILDING = auto()
    STORIES = auto()
    STORY_CAMERA = auto()
    STORY_ADULT = auto()
    CHECK_UPS = auto()
    QUIZ = auto()
    CHARADES = auto()
    UNSEEN = auto()
    SKIPPED = auto()


class Support(StrEnum):
    INDEPENDENT = auto()
    PROMPTED = auto()
    CLASS = auto()  # a teacher recorded it, and the class could have helped


WITH_CLASS = (Strand.QUIZ, Strand.CHARADES)
UNJUDGED = (Strand.UNSEEN, Strand.SKIPPED)  # neither right nor wrong
OWN_WORK = tuple(strand for strand in Strand if strand not in (*WITH_CLASS, *UNJUDGED))
SERIES = (Support.INDEPENDENT, Support.PROMPTED)

# A check-up keeps its skips, so that its count agrees with Records.last_check_up.
STRAND_SQL = """CASE
    WHEN judged_by = 'could_not_see' THEN 'unseen'
    WHEN outcome = 'skipped' AND purpose != 'check_up' THEN 'skipped'
    WHEN setting IN ('quiz', 'charades') THEN setting
    WHEN purpose = 'check_up' THEN 'check_ups'
    WHEN judged_by IN ('camera', 'adult') THEN iif(task = 'story', 'story_' || judged_by, judged_by)
    WHEN task = 'story' THEN 'stories'
    WHEN task = 'build' THEN 'building'
    ELSE 'naming' END"""
SUPPORT_SQL = """CASE
    WHEN setting IN ('quiz', 'charades') THEN 'class'
    WHEN prompt = 'none' THEN 'independent'
    ELSE 'prompted' END"""
