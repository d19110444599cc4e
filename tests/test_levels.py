import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import UserError
from game.level_files import read_level, read_levels
from models.expressions import EXPRESSIONS

GOOD = """id = "one"
title = "Grüße"
goal = "Go"

[[rounds]]
task = "recognise"
show = ["happy", "sad"]
"""


def test_the_levels_bring_in_every_expression_before_using_it():
    levels, problems = read_levels()
    assert problems == []
    known = []
    for level in levels:
        known += level.introduces
        assert set(level.expressions) <= set(known), level.id
    assert sorted(known) == sorted(EXPRESSIONS)
    recognising = [r for level in levels for r in level.rounds if r.task == "recognise"]
    assert {round_.answers for round_ in recognising} == set(range(2, 8))


def test_a_file_saved_by_notepad_reads_the_same(tmp_path):
    (tmp_path / "a.toml").write_text(GOOD, encoding="utf-8")
    typed = GOOD.replace('"happy"', '" Happy"').replace("recognise", "RECOGNISE")
    typed = typed.replace(" = ", "\N{NO-BREAK SPACE}= ")  # as pasted from a web page
    (tmp_path / "b.toml").write_text(typed, encoding="utf-8-sig", newline="\r\n")
    assert read_level(tmp_path / "a.toml") == read_level(tmp_path / "b.toml")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (GOOD.replace("sad", "glum"), "rounds 1 show 2: write 'happy'"),
        (GOOD + "answers = 3", "3 answers need as many"),
        (GOOD + "answers = 8", "answers: write 7 or less"),
        (GOOD + "hold = 2", "remove hold"),
        (GOOD + "strength = nan", "strength"),
        (GOOD.replace("title", "titel"), "titel: there is no such field; write title"),
        (GOOD.replace('"Go"', "Go"), "line 3"),
        (GOOD.replace('"Go"', "“Go”"), 'straight "quotes"'),
        (GOOD + 'world = "ice"', "rounds 1 world: move it above the first [[rounds]]"),
        (GOOD.replace("[[rounds]]", "[rounds]"), "rounds: begin each with [[rounds]]"),
        (GOOD.replace('["happy", "sad"]', '"happy"'), "show: write a list"),
        (
            GOOD + 'lines = "faint"\ntimes = 0',
            "times: write 1 or more; rounds 1 lines: write true,",
        ),
        ("check_up = true\n" + GOOD + "lines = true", "check_up: keep only"),
        ("a = " + "[" * 50_000, "is not a level"),
        ("", "id: add this field"),
        (GOOD + "#" * 200_000, "too large"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_is_named_with_its_fault_and_the_rest_load(tmp_path, text, said):
    (tmp_path / "1.toml").write_text(text, encoding="utf-8")
    (tmp_path / "2.toml").write_text(GOOD, encoding="utf-8")
    levels, (problem,) = read_levels(tmp_path)
    assert len(levels) == 1
    assert "1.toml" in problem
    assert said in problem


def test_two_levels_cannot_share_an_id(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.toml").write_text(GOOD, encoding="utf-8")
    assert "already called one" in read_levels(tmp_path)[1][0]


@given(st.integers(0, len(GOOD)), st.binary(max_size=6))
def test_any_damage_gives_a_playable_level_or_one_sentence(tmp_path_factory, at, junk):
    path = tmp_path_factory.getbasetemp() / "damaged.toml"
    path.write_bytes(GOOD.encode()[:at] + junk + GOOD.encode()[at + 1 :])
    try:
        assert read_level(path).rounds[0].show
    except UserError as error:
        assert str(error).startswith(str(path))
        assert "\n" not in str(error)
