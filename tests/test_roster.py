import csv
import io
import json
import sqlite3
import zipfile
from contextlib import ExitStack
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.commands.cli import main
from game.errors import UserError
from game.records.classes import SchoolClass
from game.records.database import open_database
from game.records.store import LONGEST_NAME, Pupil, Records
from game.roster import sheets
from game.roster.importing import Import, Line
from game.roster.keys import birth_key
from game.roster.reading import read_list

TWO = ["Jörg Müller", "Zoë Hill"]
seeded = settings(derandomize=True, max_examples=25, deadline=None, database=None)


@pytest.fixture
def laptop(tmp_path):
    with ExitStack() as stack:
        folders = (tmp_path / f"laptop{number}" for number in count())
        yield lambda: Records(stack.enter_context(open_database(next(folders))))


@pytest.fixture
def records(laptop):
    return laptop()


@pytest.fixture
def save(tmp_path):
    def saved(content, name="list.csv", encoding="utf-8"):
        path = tmp_path / name
        if isinstance(content, dict):
            write_workbook(path, content)
        else:
            path.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
        return path

    return saved


def write_workbook(path, tables):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tables.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)


def add(records, path, into=None):
    """Imports, and gives the names that the preview called new."""
    planned, before = Import(records, path, into), len(records.pupils())
    planned.apply()
    new = [line.name for line in planned.lines if line.is_new]
    assert len(records.pupils()) == before + len(new)
    return new


def classes(records):
    return {c.name: [p.name for p in records.pupils_of(c.id)] for c in records.classes.all()}


@pytest.mark.parametrize(
    "text",
    [
        "Name\nJörg Müller\nZoë Hill",
        "Jörg Müller\r\n\r\nZoë Hill\r\n",
        "Müller, Jörg\nHill, Zoë\n",
        '"Müller, Jörg",,\n"Hill, Zoë",,\n',
        "Klasse 5a\nJörg Müller\nZoë Hill\n",
        "The Foxes\n\nJörg Müller\nZoë Hill\n",
        "Name\nMüller, Jörg\nHill, Zoë\n",
        "sep=;\nNr;Name, Vorname\n1;Müller, Jörg\n2;Hill, Zoë\n",
        "Klassenliste, Stand 2026\n\nName;Vorname\nMüller;Jörg\n;\nHill;Zoë\nAnzahl: 2;\n",
        " FIRST  NAME \tlast_name\rJörg\tMüller\rZoë\tHill\r",
        "Name|Surname\nJörg|Müller\nName|Surname\nZoë|Hill\n",
        "Name,First name\nJörg Müller,Jörg\nZoë Hill,Zoë\n",
        "Teacher name,User name,School,Student Name\nMs A,jm,Elm,Jörg Müller\nMs A,zh,Elm,Zoë Hill",
        "Name (Mutter);Vorname Vater;Schüler/in\nEva;Tom;Jörg Müller\nIda;Max;Zoë Hill\n",
        "Name;Name des Kindes\nEva Müller;Jörg Müller\nIda Hill;Zoë Hill\n",
        "Legal Surname,Preferred Forename,Legal Forename\nMüller,Jo,Jörg\nHill,Zo,Zoë\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_lists_are_read_as_they_are_saved(save, text, encoding):
    assert [entry.name for entry in read_list(save(text, encoding=encoding))] == TWO


def test_empty_rows_do_not_count_towards_the_limit(records, save):
    assert add(records, save("Name;Class\r\nAl;5a\r\n" + ";\r\n" * 20_000)) == ["Al"]


def test_names_of_several_scripts_are_not_garbled(records, save):
    names = ["Çağla", "Иван", "Nguyễn Smith"]
    assert add(records, save("\r\n".join(["Name", *names]))) == names


def test_names_stay_text(records, save):
    text = 'Name\n=1+1\n<b>Al</b>&nbsp;\n"Al ""Ace"" Li"\n"Zoe\u0308 \t\n Hill\x07\u202e"\n'
    assert add(records, save(text)) == ["=1+1", "<b>Al</b>&nbsp;", 'Al "Ace" Li', "Zoë Hill"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no pupils"),
        ("Name;Klasse\n", "no pupils"),
        ("Teacher,Parent\nMs A,Eva\n", "which column"),
        ("Teacher\nMs A\n", "which column"),
        ("Anna;Berg\nBen;Cole\n", "which column"),
        ("Nachname\nBerg\n", "surnames only"),
        ("Name,Name\nAnna,Eva\n", "rename"),
        ("Name,Class\nBerg, Anna,5a\n", "row 2, has more cells"),
        ('Name,Note\nAnna,"shy\nBen,\n', "row 2, opens a quotation mark"),
        (f"Name\n{'a' * (LONGEST_NAME + 1)}\n", "row 2, has a name of over"),
        pytest.param("Name\n" + "Al\n" * sheets.MOST_ROWS, "5,000 rows", id="long"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 locked", "password"),
        (b"%PDF-1.7\nAnna\n", "not a table"),
        (bytes(range(256)), "not (a )?text"),
    ],
)
def test_a_refusal_names_its_cause(records, save, content, cause):
    with pytest.raises(UserError, match=cause):
        Import(records, save(content))


def test_huge_files_are_refused_before_they_are_loaded(records, save, tmp_path):
    with pytest.raises(UserError, match="over 20 MB"):
        Import(records, save(bytes(sheets.MOST_BYTES + 1)))
    packed = save({"A": [["Name"], ["Al"]]}, "packed.xlsx")
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(sheets.MOST_UNPACKED_BYTES))
    with pytest.raises(UserError, match="unpacks"):
        Import(records, packed)
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "Name", "stray"
    book.save(tmp_path / "wide.xlsx")
    with pytest.raises(UserError, match="spans"):
        Import(records, tmp_path / "wide.xlsx")


def test_a_workbook_has_a_class_on_each_sheet_after_its_cover(records, save):
    book = {
        "Empty": [],
        "Elm School": [["Class lists"], ["Teacher:", "Ms A"]],
        "Lehrer": [["Name"], ["Ms A"]],
        "5a": [["Our class"], [], ["Name"], ["Al"], ["Bo"], ["Cy"]],
        "5b": [["Vorname"], ["Al"], ["Di"]],
        "Marks": [["Name", "Maths"], ["Cy", 1], ["Bo", 2], ["Al", 3]],
    }
    path = save(book, "really a workbook.csv")
    add(records, path)
    assert classes(records) == {"5a": ["Al", "Bo", "Cy"], "5b": ["Al", "Di"]}
    assert add(records, path) == []
    assert not any(found.camera_allowed for found in records.classes.all())


def test_numbers_and_dates_in_cells_are_the_same_as_text(records, save):
    rows = [["ID", "Name", "Class", "DOB"], [17.0, "Al", 5, date(2018, 3, 4)]]
    add(records, save({"Sheet1": rows}, "list.xlsx"))
    assert add(records, save("ID;Name;Klasse\n0017.0;Al;05\n")) == []
    assert classes(records) == {"5": ["Al"]}


def test_a_class_written_once_holds_for_the_rows_below(records, save):
    add(records, save("Class,Name\n5a,Al\n,Bo\n5b,Cy\n,Di\n"))
    assert classes(records) == {"5a": ["Al", "Bo"], "5b": ["Cy", "Di"]}


def test_a_birthday_has_one_key_however_it_is_spelled():
    spellings = "2018-03-04|4.3.2018|04.03.18|3/4/2018|4. März 2018|March 4th, 2018|04-Mar-18"
    spellings += "|2018-03-04T00:00:00Z|2018-03-04 00:00:00|20180304|43163"
    (key,) = set(map(birth_key, spellings.split("|")))
    assert key not in (None, birth_key("5.3.2018"))
    assert birth_key("unknown") is birth_key("00.00.0000") is None


@pytest.mark.parametrize(
    ("column", "one", "other"), [("Student ID", "S9041", "S9077"), ("DOB", "4.3.2018", "5.6.2017")]
)
def test_a_key_tells_a_new_namesake_from_a_known_one(records, save, column, one, other):
    add(records, save(f"Name,{column},Note\nAl,{one},asthma\n"))
    assert add(records, save(f"Name,{column}\nAl,{other}\n")) == ["Al"]
    assert add(records, save(f"Name,{column}\nAl,{other}\nAl,{one}\n")) == []
    assert add(records, save("Name\nAl\nAl\n")) == []
    stored = "\n".join(records.database.iterdump())
    assert one not in stored and "asthma" not in stored


@pytest.mark.parametrize("column", ["Nr", "ID", "Student number"])
def test_a_running_number_is_no_id(records, save, column):
    add(records, save(f"{column},Name\n1,Al\n2,Bo\n3,Al\n"))
    assert add(records, save(f"{column},Name\n1,Bo\n2,Al\n3,Al\n4,Al\n")) == ["Al"]
    assert {pupil.roster_key for pupil in records.pupils()} == {None}


def test_new_ids_for_everyone_add_nobody(records, save):
    add(records, save("ID,Name\n11,Al\n12,Bo\n14,Cy\n"))
    assert add(records, save("UPN,Name\nX71,Al\nX72,Bo\nX73,Cy\n")) == []


def test_a_row_for_each_parent_is_one_child(records, save):
    assert add(records, save("ID,Name,Parent\n71,Al,Eva\n71,Al,Tom\n72,Al,Ida\n")) == ["Al", "Al"]


def test_an_id_follows_a_corrected_name(records, save):
    add(records, save("ID,Name,Class\n71,Ana,5a\n"))
    assert add(records, save("ID,Name,Class\n71,Anna,5a\n")) == []


def test_pupils_typed_in_by_hand_are_matched(records, save):
    foxes = SchoolClass.new("Foxes")
    records.classes.save(foxes)
    for name in ("jörg  müller", "Zoë"):
        records.save_pupil(Pupil.new(name, (), foxes.id))
    assert add(records, save("ID,Name\n71,Jörg Müller\n72,Zoë Hill\n73,Al Li\n")) == ["Al Li"]
    assert list(classes(records)) == ["Foxes"]


def test_dropping_the_surnames_adds_nobody(records, save):
    add(records, save("Name;Vorname\nLi;Al\nWu;Al\nHill;Zoë\n"))
    assert add(records, save("Vorname\nAl\nAl\nZoë\n", "short.csv")) == []


def test_another_list_of_the_same_file_name_is_another_class(records, save):
    add(records, save("Name\nAl\nBo\n", "export.csv"))
    add(records, save("Name\nAl\nCy\n", "export.csv"))
    assert classes(records) == {"export": ["Al", "Bo"], "export (2)": ["Al", "Cy"]}


def test_one_list_gives_the_same_pupils_on_two_laptops(laptop, save):
    one, other, third = laptop(), laptop(), laptop()
    add(one, save("Name\nAl\nBo\nAl\n"))
    add(other, save({"Tabelle1": [["Bo"], ["Al"], ["Al"]]}, "copy.xlsx"))
    add(third, save("Name\nAl\nCy\n"))
    assert one.pupils() == other.pupils()
    assert len({pupil.badge for pupil in one.pupils()}) == 3
    assert not {p.id for p in one.pupils()} & {p.id for p in third.pupils()}


def test_changes_made_since_are_kept(records, save):
    path = save("Name,Class\nAl,5a\nBo,5a\n")
    add(records, path)
    records.classes.save(replace(records.classes.all()[0], name="Foxes", camera_allowed=True))
    al, bo = records.pupils()
    records.save_pupil(replace(al, name="Ali"))
    records.save_pupil(replace(bo, class_id=None))
    before = records.pupils(), records.classes.all()
    assert add(records, path) == []
    assert (records.pupils(), records.classes.all()) == before


def test_a_deleted_pupil_comes_back_under_another_id(records, save):
    path = save("Name\nAl\nBo\n")
    add(records, path)
    gone = records.pupils()[0].id
    with records.database:
        records.database.execute("DELETE FROM pupils WHERE id = ?", (gone,))
        records.database.execute("INSERT INTO deleted_pupils (id) VALUES (?)", (gone,))
    assert add(records, path) == ["Al"]
    assert records.pupil(gone) is None
    assert add(records, path) == []


def test_it_writes_all_or_nothing_and_only_once(records, save):
    planned = Import(records, save("Name\nAl\nBo\n", "5a.csv"))
    assert planned.lines == [Line("Al", "5a", True), Line("Bo", "5a", True)]
    records.database.execute(
        "CREATE TEMP TRIGGER full BEFORE INSERT ON pupils WHEN new.name = 'Bo' "
        "BEGIN SELECT raise(ABORT, 'disk full'); END"
    )
    with pytest.raises(sqlite3.Error):
        planned.apply()
    assert classes(records) == {}
    records.database.execute("DROP TRIGGER full")
    planned.apply()
    planned.apply()
    assert classes(records) == {"5a": ["Al", "Bo"]}


def test_the_commands(save, capsys, tmp_path, monkeypatch):
    def run(*arguments):
        assert main(["pupils", *arguments]) == 0
        return capsys.readouterr().out

    monkeypatch.setenv("ROBO_SMILE_DATA", str(tmp_path / "data"))
    path = str(save("Name,Class\nŁucja,5a\n"))
    assert "1 pupil would be added" in run("import", path, "--preview")
    assert json.loads(run("list", "--json")) == []
    assert "Foxes  Łucja" in run("import", path, "--class", "Foxes")
    assert "0 pupils added" in run("import", path, "--class", "foxes")
    (listed,) = json.loads(run("list", "--json"))
    assert listed == {"id": listed["id"], "name": "Łucja", "class": "Foxes"}
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["pupils", "list"]) == 0


_CHILD = st.tuples(st.sampled_from(["Al", "Zoë", "Al Bo"]), st.sampled_from(["Li", "Müller"]))


@seeded
@given(st.lists(_CHILD, min_size=1, max_size=8), st.data())
def test_a_list_saved_again_adds_only_its_new_row(children, data):
    header = ["Vorname", "Name", "ID", "Geburtsdatum", "Klasse"]
    rows = [
        [*c, 700 + n, date(2018, 1, n + 1), "5a"] for n, c in enumerate([*children, children[0]])
    ]
    with TemporaryDirectory() as folder, open_database(Path(folder)) as database:
        records = Records(database)
        for step, size in enumerate([len(children)] * 3 + [len(rows)] * 2):
            columns = [0, 1, *data.draw(st.lists(st.sampled_from([2, 3, 4]), unique=True))]
            shuffled = data.draw(st.permutations(rows[:size]))
            table = [[row[column] for column in columns] for row in (header, *shuffled)]
            path = Path(folder) / (f"{step}.csv" if step else "5a.csv")
            if data.draw(st.booleans()):
                write_workbook(path, {"Sheet1": table})
            else:
                with path.open("w", encoding="cp1252", newline="") as file:
                    csv.writer(file, delimiter=data.draw(st.sampled_from(",;\t|"))).writerows(table)
            add(records, path)
            assert (len(records.pupils()), len(records.classes.all())) == (size, 1)


@settings(seeded, max_examples=60)
@given(st.binary(max_size=60) | st.text('Name,;"\n\r\t 5=ö', max_size=40).map(str.encode))
def test_any_file_is_read_or_refused(content):
    with TemporaryDirectory() as folder, open_database(Path(folder)) as database:
        path = Path(folder) / "list.csv"
        path.write_bytes(content)
        try:
            names = add(Records(database), path)
        except UserError as error:
            assert "\n" not in str(error)
        else:
            assert all(0 < len(name) <= LONGEST_NAME for name in names)
            assert add(Records(database), path) == []


@pytest.mark.parametrize(("name", "encoding"), [("Jörg Müller", "mac_roman"), ("Paweł", "cp1250")])
def test_names_that_another_encoding_has_garbled_are_refused(save, name, encoding):
    with pytest.raises(UserError, match="row 2, has garbled letters"):
        read_list(save(f"Name\n{name}\n", encoding=encoding))
    assert read_list(save("Name\nŠárka Žáková\nJOÃO DUŠAN\n"))[1].name == "JOÃO DUŠAN"
