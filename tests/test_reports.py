import csv
import os
import re
import subprocess
import sys
from datetime import date
from html.parser import HTMLParser

import pytest

from game.commands.cli import main
from game.errors import UserError
from game.records.classes import SchoolClass
from game.records.columns import new_id
from game.records.database import FILE_NAME, open_database
from game.records.store import Pupil, Records, Settings
from game.reports import writing
from game.reports.counts import Count, Counts
from game.reports.strands import Strand, Support
from game.reports.trend import trend_of
from game.reports.writing import write_csv, write_html
from tests.player import ROOT

TRIAL = {
    "sitting_id": "s1", "level_id": "first", "task": "recognise", "target": "happy",
    "choices": "happy sad", "strength": 1, "face_set": "robot", "prompt": "none",
    "response_ms": 2500, "outcome": "correct", "judged_by": "game", "points": 100,
}  # fmt: skip
MADE = {"task": "copy", "choices": "", "judged_by": "camera"}


@pytest.fixture
def records(data):
    with open_database(data) as database:
        yield Records(database)


def enrol(records, name, class_id=None, **preferences):
    pupil = Pupil(new_id(), name, Pupil.new(name).look, preferences=preferences, class_id=class_id)
    records.save_pupil(pupil)
    return pupil


def play(records, pupil, times=1, day="2027-01-04", **changes):
    row = {**TRIAL, "pupil_id": pupil.id, "played_at": f"{day}T23:30:05.000-08:00", **changes}
    row.setdefault("answer", row["target"])
    query = f"INSERT INTO trials (id, {', '.join(row)}) VALUES (:id, :{', :'.join(row)})"
    with records.database:
        records.database.executemany(query, ({**row, "id": new_id()} for _ in range(times)))


def a_bit_of_everything(records, pupil):
    """33 trials. Happy meets the criterion in one sitting; Scared is taken for Surprised."""
    scared = {"target": "fearful", "choices": "fearful surprised"}
    play(records, pupil, 5)
    play(records, pupil, 1, **scared, response_ms=4040)
    play(records, pupil, 2, **scared, answer="surprised", outcome="corrected")
    play(records, pupil, 3, **scared, prompt="lines")
    play(records, pupil, 1, **scared, prompt="hint", setting="turns")
    play(records, pupil, 2, **scared, outcome="skipped", judged_by="nobody", answer=None)
    play(records, pupil, 1, **MADE)
    play(records, pupil, 1, **MADE, outcome="tried", answer="neutral")
    play(records, pupil, 4, **MADE | {"judged_by": "could_not_see"}, outcome="tried", answer=None)
    play(records, pupil, 2, **MADE | {"judged_by": "adult"}, prompt="model")
    play(records, pupil, 1, task="build", choices="")
    play(records, pupil, 2, task="story", answer="surprised")
    play(records, pupil, 1, **MADE | {"task": "story"})
    play(records, pupil, 3, setting="quiz", judged_by="adult", response_ms=0)
    play(records, pupil, 1, **MADE | {"judged_by": "adult"}, setting="charades", response_ms=0)
    check = {"purpose": "check_up", "level_id": "check", "target": "sad"}
    play(records, pupil, 2, **check)
    play(records, pupil, 1, **check, outcome="skipped", judged_by="nobody", answer=None)


class Report(HTMLParser):
    def __init__(self, records, pupils, folder, title="Owls"):
        super().__init__()
        write_html(records, pupils, folder / "report.html", title)
        self.source = (folder / "report.html").read_text("utf-8")
        self.tags, self.pieces = [], []
        self.feed(self.source)
        self.text = "|".join(self.pieces)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        if data.strip() and self.tags[-1] != "style":
            self.pieces.append(data.strip())


def table(records, pupils, folder, separator=","):
    write_csv(records, pupils, folder / "trials.csv")
    with (folder / "trials.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=separator))


def test_each_kind_of_trial_is_counted_on_its_own(records, tmp_path):
    a_bit_of_everything(records, al := enrol(records, "Al"))
    text = Report(records, [al], tmp_path).text
    for row in (
        "Happy|5 of 5 (100%)|5 of 5 (100%)|-|2.5 s|1 / 3",
        "Scared|1 of 3 (33%)|1 of 3 (33%)|4 of 4 (100%)|4.0 s|0 / 3",
        "Naming faces|6 of 8 (75%)|4 of 4 (100%)",
        "Making faces (camera)|1 of 2 (50%)|-",
        "Making faces (adult)|-|2 of 2 (100%)",
        "Building faces|1 of 1 (100%)|-",
        "Stories|2 of 2 (100%)|-",
        "Story faces (camera)|1 of 1 (100%)|-",
        "Check-ups|2 of 3 (67%)|-",
        "Last check-up: 2 of 3",
        "Robots|6 of 8 (75%)",
        "Quiz with the class|3 of 3 (100%)|Charades with the class|1 of 1 (100%)",
        "Could not see|4|Skipped|2",
        "Mixed up lately|Scared and Surprised",
        "Tell apart:|Scared and Surprised|Keep learning:|Happy, Sad",
        "4 Jan 2027",
    ):
        assert row in text.replace("\N{EN DASH}", "-")
    counts = Counts.of(records, al)
    assert sum(counts.trials(strand) for strand in Strand) == 33


def test_mastery_follows_the_pupils_own_criterion(records, tmp_path):
    al, bo = enrol(records, "Al", mastery_sittings=1), enrol(records, "Bo")
    for pupil in (al, bo):
        play(records, pupil, 5)
    assert "Mastered|Happy|" in (text := Report(records, [al], tmp_path).text)
    assert "Review:|Happy" in text
    assert "Mastered|None yet|" in Report(records, [bo], tmp_path).text


def test_a_trend_has_no_point_where_nothing_was_played(records):
    al = enrol(records, "Al")
    play(records, al, 1, "2027-01-06")
    play(records, al, 1, "2027-01-10", outcome="corrected", answer="sad")
    play(records, al, 3, "2027-01-18", prompt="hint")
    trend = trend_of(Counts.of(records, al), Strand.NAMING)
    assert trend.starts == [date(2027, 1, 4), date(2027, 1, 11), date(2027, 1, 18)]
    assert trend.series[Support.INDEPENDENT] == [(1, 2), (0, 0), (0, 0)]
    assert trend.series[Support.PROMPTED] == [(0, 0), (0, 0), (3, 3)]
    assert trend.points(Support.INDEPENDENT) == [(1 / 6, 0.5)]
    play(records, al, 1, "2027-10-08")  # in the fortieth week
    trend = trend_of(Counts.of(records, al), Strand.NAMING)
    assert (trend.step, len(trend.starts)) == (28, 10)


def test_rounding_claims_neither_all_nor_none():
    assert [Count(right, 400).percent for right in (0, 1, 50, 399, 400)] == [0, 1, 13, 99, 100]


def test_a_class_is_listed_by_name_with_a_page_each(records, tmp_path):
    records.classes.save(owls := SchoolClass.new("Owls"))
    zoe, al, other_al = (enrol(records, name, owls.id) for name in ("Zoe", "Al", "al"))
    a_bit_of_everything(records, zoe)
    with records.database:
        rows = [(new_id(), owls.id, made) for made in (3, 4)]
        records.database.executemany(
            "INSERT INTO group_results VALUES (?, ?, '2027-01-04', 'sad', 4, ?)", rows
        )
    report = Report(records, [zoe, al, other_al], tmp_path)
    assert report.tags.count("section") == 4
    assert f"Al ({al.id[:8]})|No trials yet|al ({other_al.id[:8]})|No trials yet|Zoe" in report.text
    assert "Scared and Surprised|1 of 3" in report.text
    assert "Faces made together|Sad|7 of 8 (88%)" in report.text
    assert "Faces made together" not in Report(records, [zoe], tmp_path).text


def test_the_report_is_self_contained_and_names_stay_text(records, tmp_path):
    records.classes.save(group := SchoolClass.new("<img src=x>"))
    pupils = [enrol(records, name, group.id) for name in ("<b>Al</b>", "{{ 7 * 7 }}")]
    play(records, pupils[0])
    report = Report(records, pupils, tmp_path, "</title><script>")
    assert {"<b>Al</b>", "{{ 7 * 7 }}", "<img src=x>", "</title><script>"} <= {*report.pieces}
    assert not {"script", "img", "link"} & {*report.tags}
    assert not re.search(r"https?:|url\(|@import", report.source)


def test_the_table_has_a_row_for_each_trial(records, tmp_path):
    a_bit_of_everything(records, al := enrol(records, "Zoë"))
    rows = table(records, [al, enrol(records, "Bo")], tmp_path)
    assert (tmp_path / "trials.csv").read_bytes().startswith(b"\xef\xbb\xbfPupil,")
    assert len(rows) == 33
    assert list(rows[6].values()) == [
        "Zoë", al.id, "", "2027-01-04", "23:30:05", "Naming faces", "Independent", "Scared",
        "Surprised", "0", "Corrected", "No prompt", "Game", "2.5", "Scared / Surprised", "1",
        "Robots", "Name the face", "Lesson", "Alone", "", "first", "", "s1",
    ]  # fmt: skip
    by_kind = {row["Counted as"]: row for row in rows}
    for kind in ("Quiz with the class", "Charades with the class"):
        row = by_kind[kind]
        assert row["Support"] == "With the class"
        assert row["Response time (s)"] == row["Prompt level"] == ""
    assert by_kind["Could not see"]["Right first time"] == ""


def test_a_german_table_has_semicolons_and_decimal_commas(records, tmp_path):
    records.save_settings(Settings(language="de"))
    play(records, al := enrol(records, 'Al; "B"'), strength=0.75)
    (row,) = table(records, [al], tmp_path, ";")
    assert {'Al; "B"', "2,5", "0,75"} <= {*row.values()}


@pytest.mark.parametrize(
    "name", ["=1+1", "+A1", "-2", "@SUM(A1)", " =1", "\t1", "\uff1d1+1", "1/2", "007", "TRUE"]
)
def test_a_spreadsheet_is_given_no_name_to_calculate(records, tmp_path, name):
    records.classes.save(group := SchoolClass.new(name))
    play(records, pupil := enrol(records, name, group.id), level_id=name)
    (row,) = table(records, [pupil], tmp_path)
    assert row["Pupil"] == row["Class"] == row["Level"] == f"'{name}"


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_a_file_is_for_its_owner_only(records, tmp_path):
    (path := tmp_path / "old.csv").touch(0o644)
    write_csv(records, [], path)
    assert path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("name", [FILE_NAME, f"../data/{FILE_NAME}-wal", ".", "missing/r.html"])
def test_a_path_that_cannot_take_a_report_is_refused(records, data, name):
    al = enrol(records, "Al")
    before = {path: path.read_bytes() for path in data.iterdir()}
    with pytest.raises(UserError):
        write_html(records, [al], data / name, "Al")
    assert {path: path.read_bytes() for path in data.iterdir()} == before


def test_a_failure_leaves_the_old_file(records, tmp_path, monkeypatch):
    def fill_the_disk(_records, _pupils, file):
        file.write("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(writing, "write_table", fill_the_disk)
    (folder := tmp_path / "out").mkdir()
    (folder / "old.csv").write_text("old")
    with pytest.raises(UserError, match="No space left"):
        write_csv(records, [], folder / "old.csv")
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


def test_the_command_reports_on_who_is_asked_for(records, tmp_path, capsys):
    records.classes.save(owls := SchoolClass.new("Owls"))
    for pupil in (enrol(records, "Al", owls.id), enrol(records, "Bo")):
        play(records, pupil)
    out = tmp_path / "out.csv"
    for options, names in (([], "Al Bo"), (["--class", "owls"], "Al"), (["--pupil", "bo"], "Bo")):
        assert main(["report", *options, "--csv", str(out), "--html", f"{out}.html"]) == 0
        rows = out.read_text("utf-8-sig").splitlines()[1:]
        assert [row.split(",")[0] for row in rows] == names.split()
    for options in ([], ["--pupil", "Cy", "--csv", out], ["--csv", out, "--html", out]):
        assert main(["report", *map(str, options)]) == 1
        assert capsys.readouterr().err.count("\n") == 1


def test_reports_need_no_window():
    code = "import sys, game.commands.report, game.reports.document; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    assert not {"pygame", "skia"} & {*loaded}
