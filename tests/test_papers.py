"""The papers' methods measure what the papers say, and are scored on faces they have not seen."""

import sys
from collections import Counter

import numpy as np
import pytest

pytest.importorskip("matplotlib", reason='needs the "train" extra')
pytest.importorskip("skimage", reason='needs the "train" extra')
pytest.importorskip("sklearn", reason='needs the "train" extra')
pytest.importorskip("torch", reason='needs the "train" extra')

from typer.testing import CliRunner

from assets import DEMO_CLIP
from engine.vision.opencv import cv2
from models.expressions import EXPRESSIONS, Expression
from models.geometry import Crop, mean_face, mirrored
from models.mesh import FaceMesh, Marks
from models.points import LOWER_LIP_BOTTOM, LOWER_LIP_TOP
from models.training.papers import classifiers, clips, folders, lgbp, patches, smiles, thesis
from models.training.papers.__main__ import app
from models.training.papers.coordinates import POINT_SETS, augmented, normalised
from models.training.papers.distances import DISTANCES, chosen, distances
from models.training.papers.faces import Marker, Photo
from models.training.papers.networks import DESIGNS, layers
from models.training.papers.report import Report
from models.training.papers.splits import divide

NAMES = [distance.name for distance in DISTANCES]
REST = mean_face().points[None, :, :2]


def command(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments), "--jobs=1"], catch_exceptions=False)


def photos_in(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(b"not a picture")
    found = folders.read(folder, Report(folder / "out")).expressions
    return sorted((photo.expression, photo.person) for photo in found)


def test_distances_do_not_change_with_size_place_roll_or_a_mirror():
    face = REST + np.random.default_rng(0).normal(0, 0.02, REST.shape)
    moved = mirrored(face) @ np.array([[80, 60], [-60, 80]]) + 300
    assert distances(face).shape == (1, 24)
    assert distances(moved) == pytest.approx(distances(face), abs=1e-5)


def test_a_dropped_lower_lip_changes_only_the_distances_to_it():
    face = REST.copy()
    face[:, [*LOWER_LIP_TOP, *LOWER_LIP_BOTTOM], 1] += 0.1
    change = dict(zip(NAMES, (distances(face) - distances(REST))[0], strict=True))
    assert change["Gap between the lips"] == pytest.approx(0.1, abs=0.01)
    assert {name for name, amount in change.items() if abs(amount) > 1e-5} == {
        "Gap between the lips", "Mouth height", "Lower lip to chin", "Mouth centre to mouth line",
        "Inner lower lip to mouth line", "Outer lower lip to mouth line",
    }  # fmt: skip


@pytest.mark.parametrize("jaw", ["Nose tip to chin", "Lower lip to chin"])
def test_anova_keeps_sixteen_and_the_better_of_two_rivals(jaw):
    truth, measured = np.arange(60) % 3, np.random.default_rng(0).normal(size=(60, 24))
    measured[:, NAMES.index(jaw)] += truth * 3
    kept = set(np.array(NAMES)[chosen(measured, truth) == 1])
    assert len(kept) == 16
    assert kept & {"Nose tip to chin", "Lower lip to chin"} == {jaw}


@pytest.mark.parametrize("count", POINT_SETS)
def test_coordinates_are_normalised_and_come_in_fourteen_noisy_variants(count):
    plain = normalised(REST, count)
    assert plain.shape == (1, 2 * (count - 1))
    assert normalised(REST * (90, 120) + 40, count) == pytest.approx(plain, abs=1e-4)
    variants = augmented(REST, count, np.random.default_rng(0))
    misses = np.sort((variants - plain).std(axis=1))
    assert len(variants) == 14
    assert misses[:2] == pytest.approx(0.01, abs=0.004)  # the upright face, and its mirror image
    assert misses[2] > 0.05


def test_the_largest_network_has_the_layers_of_the_thesis():
    network = layers(134, DESIGNS[5].hidden)
    assert [part.out_features for part in network[::4]] == [2048, 1024, 7]


def test_registration_levels_the_eyes_and_lgbp_then_sees_the_smile_not_the_tilt(stills):
    marker, (rest, smile) = Marker(), stills
    tilted = cv2.warpAffine(rest, cv2.getRotationMatrix2D((320, 240), 15, 0.9), (640, 480))
    rest, tilted, smile = map(marker, (rest, tilted, smile))
    left, right, nose = tilted.registered_points[[36, 45, 30]]
    assert [*(right - left), *nose] == pytest.approx([100, 0, 100, 100], abs=0.01)
    rest, tilted, smile = (lgbp.lgbp(face.registered) for face in (rest, tilted, smile))
    assert rest.shape == (5664,)
    assert abs(tilted - rest).sum() < abs(smile - rest).sum()


def test_a_profile_that_is_read_as_frontal_is_left_out(stills, monkeypatch):
    squashed = mean_face().points * np.float32([10, 100, 100]) + 200
    settled = Marks(squashed, 0, 0, 9), Crop.around(squashed)
    monkeypatch.setattr(FaceMesh, "settle", lambda *_, **__: settled)
    assert Marker()(stills[0]) is None


def test_lgbp_ignores_brightness_and_a_change_stays_in_its_block():
    picture = np.random.default_rng(0).integers(0, 100, (200, 200), np.uint8)
    before = lgbp.lgbp(picture)
    assert lgbp.lgbp(picture * 2 + 30) == pytest.approx(before, abs=0.002)
    picture[60:90, 110:140] = 50
    change = abs(lgbp.lgbp(picture) - before).reshape(6, 4, 4, 59).sum(axis=(0, 3))
    assert change[1, 2] > change.sum() / 2


def test_only_the_time_planes_of_lgbp_top_tell_which_way_a_clip_runs():
    ((first, frames),) = clips.windows(DEMO_CLIP, Marker(), clips.WINDOW + 1)
    fading = (frames * np.linspace(1, 0.3, clips.WINDOW)[:, None, None]).astype(np.uint8)
    change = abs(lgbp.lgbp_top(fading) - lgbp.lgbp_top(fading[::-1])).reshape(3, 5664).sum(axis=1)
    assert first == 0
    assert change[0] == 0 and change[1:].min() > 10


def test_a_detector_that_only_recognises_people_fails_once_the_person_is_left_out():
    rng, who = np.random.default_rng(0), np.arange(48) // 2
    vectors = rng.normal(size=(24, 60))[who] + rng.normal(0, 0.01, (48, 60))
    by_photo, by_person = (
        (smiles.left_out(smiles.DETECTORS["kNN"], vectors, who % 2, who, groups) == who % 2).mean()
        for groups in (np.arange(48), who)
    )
    assert by_photo == 1 and by_person < 0.75


def test_a_gain_is_told_from_no_gain():
    truth, guesses = np.arange(100) % 2, np.arange(100) // 50
    assert patches.f1_gain(truth, guesses, guesses, 1) == (0, 0)
    assert patches.f1_gain(truth, guesses, truth, 1)[0] > 0.3


def test_a_split_keeps_people_apart_unless_it_is_shuffled_as_in_the_thesis():
    radboud = [Photo(None, name, str(n // 3)) for name in EXPRESSIONS for n in range(67 * 3)]
    train, test = ({p.person for p in side} for side in divide(radboud, 0, by_person=True))
    assert (len(train), len(test), train & test) == (47, 20, set())
    _, test = divide(radboud, 0, by_person=False)
    assert Counter(photo.expression for photo in test) == dict.fromkeys(EXPRESSIONS, 61)


def test_radboud_names_give_the_label_and_person_of_frontal_photos(tmp_path, capsys):
    assert photos_in(
        tmp_path,
        "Rafd090_01_Caucasian_female_angry_frontal.jpg",
        "more/RAFD090_12_Kid_male_FEARFUL_left.JPG",
        "Rafd045_01_Caucasian_female_happy_frontal.jpg",
        "Rafd090_01_Caucasian_female_contemptuous_frontal.jpg",
    ) == [(Expression.ANGRY, "1"), (Expression.FEARFUL, "12")]
    assert "contemptuous: 1 of 4" in capsys.readouterr().out


def test_subfolders_give_the_label_and_the_person_if_every_photo_has_one(tmp_path):
    found = photos_in(
        tmp_path, "Anger/anna/1.png", "set/FEAR/ben/1.jpeg", "cats/1.png", "sad/a.txt"
    )
    assert found == [(Expression.ANGRY, "anna"), (Expression.FEARFUL, "ben")]
    assert {person for _, person in photos_in(tmp_path, "happiness/1.png")} == {""}


@pytest.mark.parametrize(
    ("files", "sentence"),
    [
        ((), "is not a folder"),
        (("cats/1.png",), "has no photos"),
        (("happy/1.png", "sad/1.png"), "Too few frontal faces"),
        (("ferplus/labels.csv",), "images.zip cannot be used"),
        (("ferplus/labels.csv", "ferplus/images.zip"), "is not as models/README.md describes"),
    ],
)
def test_a_folder_that_will_not_do_gets_one_sentence(tmp_path, files, sentence):
    for path in (tmp_path / "faces" / name for name in files):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"")
    result = command(tmp_path / "faces", "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert sentence in result.output and result.output.count("\n") == 1


def test_without_the_extra_the_command_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "models.training.papers.study", None)
    assert "[train]" in command(tmp_path).output


def test_one_command_writes_every_table_and_plot(tmp_path, stills, monkeypatch):
    nearest = classifiers.CLASSIFIERS["kNN"]._replace(tries=2)
    monkeypatch.setattr(thesis, "CLASSIFIERS", {"kNN": nearest})
    monkeypatch.setattr(thesis, "DESIGNS", {2: DESIGNS[2]})
    monkeypatch.setattr(thesis, "POINT_SETS", [21])
    monkeypatch.setattr(patches, "VARIANTS", {"With both": patches.VARIANTS["With both"]})
    monkeypatch.setattr(smiles, "DETECTORS", {"SVM": smiles.DETECTORS["SVM"]})
    monkeypatch.setattr(clips, "QUICK_FRAMES", 12)
    rng, faces, out = np.random.default_rng(0), tmp_path / "faces", tmp_path / "out"
    faces.mkdir()
    for person in range(10):
        for label, still in zip(("angry", "happy"), stills, strict=True):
            turn = cv2.getRotationMatrix2D((320, 240), rng.uniform(-9, 9), rng.uniform(0.8, 1))
            path = faces / f"Rafd090_{person:02}_Kid_male_{label}_frontal.jpg"
            cv2.imwrite(str(path), cv2.warpAffine(still, turn, (640, 480)))
    (faces / "clips").mkdir()
    (faces / "clips" / "smile.mp4").write_bytes(DEMO_CLIP.read_bytes())
    (faces / "clips" / "broken.mp4").write_bytes(b"")

    result = command(faces, "--out", out)
    tables = (out / "tables.md").read_text(encoding="utf-8")
    assert result.exit_code == 0 and tables == result.stdout
    for row in (
        "| Happy | 7 | 3 |", "Split by person", "| kNN | 100.0% |", "| With both | 100.0% |",
        "| Network 2, 21 points | 100.0% |", "| SVM | 100.0% | 100.0% |", "| broken.mp4 | 0 |",
    ):  # fmt: skip
        assert row in tables
    assert {plot.stem for plot in out.glob("*.png")} == {"distances", "networks", "smiles_faces"}
    assert np.load(out / "smile.mp4.npz")["descriptors"].shape == (2, 3 * 5664)
