from datetime import date, timedelta

import pytest

from assets import TRANSLATIONS
from engine.language import use_language
from game.records.classes import SchoolClass
from game.records.columns import new_id
from game.records.database import open_database
from game.records.store import Records
from game.screens.adults.progress.desk import open_progress
from models.expressions import EXPRESSIONS
from tests.test_layout import check, screenshot
from tests.test_reports import a_bit_of_everything, enrol, play


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def records(player, data):
    with open_database(data) as database:
        yield Records(database)


def show(player, records, pupils, title="Owls"):
    """Gives the list that each export is added to."""
    saved = []
    open_progress(player.loop.scenes, records, title, pupils, export=lambda *a: saved.append(a))
    player.wait(0.3)
    return saved


def test_one_pupil_opens_on_their_own_screen(player, records):
    a_bit_of_everything(records, al := enrol(records, "<b>Al</b>"))
    before = player.scene
    saved = show(player, records, [al])
    for text in (
        "<b>Al</b>", "Happy | 1 / 3", "Scared | 0 / 3", "Mixes up: Scared and Surprised",
        "Practise next: Scared, Surprised, Happy", "Last check-up: 2 of 3",
    ):  # fmt: skip
        assert text in player.text
    player.click("html", "csv", "back")
    assert saved == [([al], al.name, "html"), ([al], al.name, "csv")]
    assert player.scene is before


def test_an_expression_keeps_its_kinds_of_answer_apart(player, records):
    a_bit_of_everything(records, al := enrol(records, "Al"))
    show(player, records, [al])
    player.click("fearful")
    for text in ("Al: Scared", "Independent: 1 of 3 (33%)", "Prompted: 4 of 4 (100%)", "4.0 s"):
        assert text in player.text
    player.click("later")
    assert "Could not see | 0 | Skipped | 2" in player.text
    player.click("back", "happy", "later")
    assert "Making faces (camera)" in player.text
    assert "Independent: 1 of 2 (50%)" in player.text
    player.click("back", "angry")
    assert "No trials yet" in player.text


def test_a_class_is_listed_by_name_and_leads_to_each_pupil(player, records):
    pupils = [enrol(records, name) for name in ("Zoe", "Al", "Fay", "Bo", "Eli", "Cy")]
    a_bit_of_everything(records, pupils[0])
    saved = show(player, records, pupils)
    assert [player.buttons[f"pupil {n}"].text for n in range(5)] == ["Al", "Bo", "Cy", "Eli", "Fay"]
    player.click("csv", "later")
    assert saved == [(pupils, "Owls", "csv")]
    assert "Zoe | 1/3 | 0/3" in player.text
    player.click("pupil 5")
    assert "Last check-up: 2 of 3" in player.text
    player.click("back", "whole")
    player.wait(0.6)
    assert "Scared and Surprised | 1 of 6" in player.text


def test_an_empty_class_says_so(player, records):
    show(player, records, [])
    assert "No pupils yet" in player.text


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("text", [1, 2])
def test_nothing_is_clipped_or_crowded(player, records, text, language):
    records.classes.save(owls := SchoolClass.new("Owls"))
    names = ("A" + "w" * 59, "Bo", "Bo", "Chloé Fischer-Okafor", "Dev", "Emil")
    pupils = [enrol(records, name, owls.id, mastery_sittings=1) for name in names]
    for week in range(40):
        day = (date(2026, 3, 23) + timedelta(weeks=week)).isoformat()
        play(records, pupils[0], 10 + week, day, target="fearful", sitting_id=day)
        play(records, pupils[0], 30, day, target="fearful", outcome="corrected", answer="angry")
        play(records, pupils[0], 40 - week, day, target="fearful", prompt="hint")
    for pupil in pupils[:3]:
        a_bit_of_everything(records, pupil)
    with records.database:
        records.database.executemany(
            "INSERT INTO group_results VALUES (?, ?, '2027-01-04', ?, 4, 3)",
            [(new_id(), owls.id, name) for name in EXPRESSIONS],
        )
    player.loop.text_scale = text
    use_language(TRANSLATIONS, language)
    show(player, records, pupils, "The class with the longest name in the whole of this school")
    route = (
        "later", "earlier", "pupil 0", "fearful", "later", "back", "trends", *["later"] * 7,
        "back", "back", "whole", "later", "earlier", "earlier",
    )  # fmt: skip
    for step, id_ in enumerate(route):
        player.click(id_)
        player.wait(0.6)
        check(player)
        screenshot(player, f"progress-{text}-{language}-{step:02}")
