"""What training does to pictures must happen to their labels too, and int8 must change little."""

import math

import numpy as np
import pytest

from engine.vision.files import Frame
from engine.vision.opencv import cv2
from engine.vision.tracker import Tracker
from models.cutting import cut_out
from models.expressions import EXPRESSIONS
from models.geometry import Crop, fit_head, mean_face
from models.measure import MOVEMENTS, measure
from models.mesh import SIZE, FaceMesh
from models.movements import Movement
from models.network import Network
from models.points import UPPER_HALF
from models.training.augment import empty_view, face_view
from models.training.equalise import equalise
from models.training.graph import RELU, Graph, Op, schema
from models.training.missed import with_missed_movements
from models.training.mixing import Donor, mixed
from models.training.turning import Turner

SCENES = [np.random.default_rng(0).integers(0, 256, (60, 60), np.uint8)]
WHOLE = Crop(SIZE / 2, SIZE / 2, SIZE, 0)


@pytest.fixture(scope="module")
def face(stills):
    grey = cv2.resize(cv2.cvtColor(stills[1][:, 80:560], cv2.COLOR_BGR2GRAY), (240, 240))
    (found,) = Tracker()(Frame(cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR), 0))
    return grey, FaceMesh()(grey, Crop.around(found.landmarks)).points


def network(graph, folder, shape):
    (folder / "model.tflite").write_bytes(graph.packed())
    return Network(folder / "model.tflite", shape)


def test_augmented_points_stay_on_their_features(face):
    mesh, rng = FaceMesh(), np.random.default_rng(1)
    views = [face_view(*face, SCENES, rng) for _ in range(100)]
    misses = [abs(mesh(view.picture, WHOLE).points - view.points)[:, :2].mean() for view in views]
    assert np.percentile(misses, 90) < 1
    assert 0 < sum(view.unchanged for view in views) < len(views)


@pytest.mark.parametrize("shares", [(1, 0), (0, 1), (0.5, 0.5)])
def test_a_mixed_face_is_labelled_where_its_features_are(stills, shares):
    mesh, cuts = FaceMesh(), []
    for picture in stills:
        crop = Crop.around(Tracker()(Frame(picture, 0))[0].landmarks)
        cut = cut_out(picture, crop, SIZE, grey=True)
        cuts.append((cut, mesh(cut, WHOLE).points))
    made, points = mixed(*cuts[0], Donor(*cuts[1], *shares))
    assert abs(mesh(made, WHOLE).points - points)[:, :2].mean() < 0.5
    mouth_moved = abs(points - cuts[0][1])[~UPPER_HALF].max() > 1
    assert mouth_moved == bool(shares[1])


def test_a_frown_is_labelled_with_its_brows_together_and_a_resting_face_as_it_was():
    template, votes = mean_face().points, dict(zip(EXPRESSIONS, np.eye(7, dtype="f"), strict=True))
    label = template * 50 + 100
    assert (with_missed_movements(label, votes["neutral"], template) == label).all()
    change = (with_missed_movements(label, votes["angry"], template) - label)[:, :2] / 50
    assert measure(change)[MOVEMENTS.index(Movement.BROWS_TOGETHER)] > 1


def test_views_without_a_face_are_told_from_those_with_one(face):
    mesh, rng = FaceMesh(), np.random.default_rng(1)
    assert sum(mesh(empty_view(*face, SCENES, rng), WHOLE).presence > 0 for _ in range(100)) <= 5


@pytest.mark.parametrize(("yaw", "pitch"), [(40, 0), (-85, 0), (0, 20)])
def test_a_turned_head_is_labelled_with_its_turn(face, yaw, pitch):
    grey, points = face
    label = np.concatenate([points, points])
    made, turned = Turner(label[None], mean_face().points)(grey, label, yaw, pitch, SCENES[0])
    assert fit_head(turned, mean_face().points).angles == pytest.approx((yaw, pitch), abs=1)
    assert math.dist(Crop.around(turned)[:2], np.divide(made.shape, 2)) < 1


def test_equalising_changes_the_ranges_and_not_the_result(tmp_path):
    rng, graph = np.random.default_rng(0), Graph.empty(6, 6, 4)

    def layer(source):
        weights = rng.normal(size=(4, 3, 3, 4)), rng.normal(size=4)
        options = schema.Conv2DOptionsT(strideW=1, strideH=1, fusedActivationFunction=RELU)
        return graph.add(Op.CONV_2D, [source, *weights], (6, 6, 4), options)

    first = layer(0)
    layer(graph.add(Op.ADD, [first, layer(first)], (6, 6, 4), schema.AddOptionsT()))
    example = rng.normal(size=(6, 6, 4)).astype("f")
    before = network(graph, tmp_path, example.shape)(example)[0]
    kernel = graph.body.operators[0].inputs[1]
    weights = graph.constant(kernel)
    equalise(graph, dict.fromkeys(range(len(graph.body.tensors)), np.array([4, 2, 1, 4])))
    assert graph.constant(kernel)[2] == pytest.approx(weights[2] * 4)
    assert network(graph, tmp_path, example.shape)(example)[0] == pytest.approx(before, abs=1e-2)


def test_the_exported_network_answers_as_the_trained_one(tmp_path):
    torch = pytest.importorskip("torch", reason='needs the "train" extra')
    from models.training.export import export
    from models.training.student import PIXELS_PER_UNIT, Student

    torch.manual_seed(0)
    student, views = Student(mean_face().points), torch.randn(93, SIZE, SIZE)
    torch.nn.init.normal_(student.last.weight, 0, 0.05)
    for _ in range(20):
        student.features(views)
    student.parts.eval()
    graph, modes = export(student, views.numpy())
    (amounts,) = network(graph, tmp_path, (SIZE, SIZE, 1))(views[0].numpy())
    moved = student.last(student.features(views[:1]))[0, :-3].detach() * PIXELS_PER_UNIT
    expected = (student.mean.flatten() + moved).numpy()
    assert (amounts @ modes[:-1] + modes[-1])[:-3] == pytest.approx(expected, abs=0.01)
