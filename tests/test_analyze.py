import json

import numpy as np
import pytest
from PIL import Image

from assets import DEMO_CLIP
from engine.vision.files import file_frames
from game.commands.cli import main
from models.expressions import EXPRESSIONS
from models.movements import Movement
from tests.player import command


@pytest.fixture
def photos(stills, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fotos").mkdir()
    images = [Image.fromarray(picture[..., ::-1]) for picture in stills]
    for image, name in zip(images, ("rest.jpg", "fotos/Jürgen, lächelt.jpg"), strict=True):
        image.save(name)
    images[1].save("smile.jpg")
    return images


@pytest.fixture
def analyze(capfd):
    def run(*arguments):
        status = main(["analyze", *map(str, arguments)])
        out, err = capfd.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err.splitlines()

    return run


def test_a_video_gives_one_line_for_each_frame_as_the_contract_says():
    done = command("analyze", DEMO_CLIP)
    assert (done.returncode, done.stderr) == (0, "")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line["frame"] for line in lines] == list(range(210))
    assert {line["source"] for line in lines} == {str(DEMO_CLIP)}
    (face,) = lines[150]["faces"]
    assert list(face) == [
        "id", "box", "landmarks", "yaw", "expression", "scores", "matches", "movements",
    ]  # fmt: skip
    assert (face["id"], face["expression"], face["matches"]) == (0, "happy", ["happy"])
    assert np.shape(face["landmarks"]) == (68, 2)
    assert face["box"][:2] == pytest.approx(np.min(face["landmarks"], axis=0), abs=0.1)
    assert set(face["scores"]) == set(EXPRESSIONS)
    assert sum(face["scores"].values()) == pytest.approx(1, abs=0.01)
    assert set(face["movements"]) == set(Movement)
    assert face["movements"]["lip_corners_up"] > 0.5
    assert lines[10]["faces"][0]["expression"] == "neutral"


def test_each_bad_input_gets_one_sentence_and_the_rest_are_done(photos, tmp_path, analyze):
    bad = {
        "empty.jpg": b"",
        "notes.txt": b"Dear diary, " * 500,
        "half.jpg": (tmp_path / "rest.jpg").read_bytes()[:3000],
        "half.mp4": DEMO_CLIP.read_bytes()[:50_000],
        "list.mp4": b"ffconcat version 1.0\nfile rest.jpg\n",
    }
    for name, content in bad.items():
        (tmp_path / name).write_bytes(content)
    Image.new("1", (11_000, 10_000)).save("huge.png")
    names = [*bad, "huge.png", "missing.jpg", "fotos"]
    status, lines, errors = analyze("rest.jpg", *names, "./smile.jpg")
    assert status == 1
    assert [line["source"] for line in lines] == ["rest.jpg", "./smile.jpg"]
    assert [error.split()[0] for error in errors] == names


def test_a_picture_without_a_face_is_no_error(photos, analyze):
    Image.new("RGB", (1, 1)).save("dot.png")
    assert analyze("dot.png") == (0, [{"source": "dot.png", "frame": 0, "faces": []}], [])


def test_photos_are_opened_by_content_and_set_upright(photos, analyze):
    smile, turned = photos[1], Image.Exif()
    turned[0x0112] = 6
    smile.rotate(90, expand=True).save("turned.jpg", exif=turned)
    smile.save("webp.jpg", "WEBP")
    smile.convert("CMYK").save("cmyk.jpg")
    smile.convert("RGBA").save("100%d.png")
    smile.save("phone.jpg", "MPO", save_all=True, append_images=[photos[0]])
    Image.fromarray(np.asarray(smile.convert("L")).astype(np.uint16) * 257).save("deep.png")
    names = (
        "smile.jpg",
        "turned.jpg",
        "webp.jpg",
        "cmyk.jpg",
        "100%d.png",
        "phone.jpg",
        "deep.png",
    )
    status, lines, _ = analyze(*names)
    assert (status, len(lines)) == (0, len(names))
    for line in lines:
        assert line["faces"][0]["box"] == pytest.approx(lines[0]["faces"][0]["box"], abs=4)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('path,person\n"Jürgen, lächelt.jpg",Jo\n', "utf-8"),
        ("Class 4;\r\n\r\n Person ;PATH;Note\r\njo ;Jürgen, lächelt.jpg;x\r\n;;\r\n", "cp1252"),
        ("path\tperson\nJürgen, lächelt.jpg\tJO", "utf-16"),
        ("sep=;\npath;person\nJürgen, lächelt.jpg;Jo\n", "utf-8-sig"),
    ],
)
def test_lists_are_read_as_saved_and_faces_judged_against_their_own_rest(
    photos, tmp_path, analyze, text, encoding
):
    (tmp_path / "fotos" / "list.csv").write_bytes(text.encode(encoding))
    # This person's face rests in a smile.
    examples = "path,person,expression\nsmile.jpg,Jo,Neutral\nrest.jpg,Kim,neutral\n"
    (tmp_path / "own.csv").write_text(examples)
    status, (line,), errors = analyze("--list", "fotos/list.csv", "--examples", "own.csv")
    assert (status, errors) == (0, [])
    assert line["source"] == "Jürgen, lächelt.jpg"
    assert line["faces"][0]["matches"] == ["neutral"]


def test_a_person_without_a_resting_face_is_named_and_still_read(photos, tmp_path, analyze):
    (tmp_path / "list.csv").write_text("path,person\nsmile.jpg,Jon\nsmile.jpg,Jon\nsmile.jpg,\n")
    examples = "path,person,expression\nrest.jpg,John,neutral\nrest.jpg,Kim,Scared\n"
    (tmp_path / "own.csv").write_text(examples)
    status, lines, notes = analyze("--list", "list.csv", "--examples", "own.csv")
    assert (status, len(lines), len(notes)) == (0, 3, 2)
    assert 'no neutral face for "jon"' in notes[0]


def test_bad_rows_are_named_by_line(photos, tmp_path, analyze):
    (tmp_path / "own.csv").write_text("path,person,expression\nrest.jpg,Jo,glum\n,Jo,sad\n")
    status, lines, errors = analyze("smile.jpg", "--examples", "own.csv")
    assert (status, len(lines)) == (1, 1)
    assert "line 2: glum is not one of" in errors[0]
    assert "line 3, has no path" in errors[1]


def test_a_list_without_its_header_says_what_it_needs(photos, tmp_path, analyze):
    (tmp_path / "list.csv").write_text("rest.jpg,Jo\n")
    status, _, (error,) = analyze("--list", "list.csv")
    assert status == 1
    assert "needs a header line with these columns: path" in error


def test_drawing_saves_copies_and_overwrites_nothing(photos, tmp_path, analyze):
    before = (tmp_path / "smile.jpg").read_bytes()
    assert analyze("smile.jpg", DEMO_CLIP, "--draw", ".")[0] == 0
    assert (tmp_path / "smile.jpg").read_bytes() == before
    drawn = np.asarray(Image.open("smile-2.jpg")).astype(int)
    assert (drawn[..., 2] - drawn[..., 0] > 80).sum() > 300, "the lines are blue"
    assert len(list(file_frames(tmp_path / "smile.mp4"))) == 210
