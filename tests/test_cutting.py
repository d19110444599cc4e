import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from models.cutting import cut_out
from models.geometry import Crop

Y, X = np.mgrid[:901, :1203]


@given(st.floats(300, 900), st.floats(300, 600), st.floats(60, 1500), st.floats(-3, 3))
def test_a_spot_in_the_cut_maps_back_to_where_it_was(x, y, side, roll):
    crop = Crop(x, y, side, roll)
    spot = crop.moved(0.1, -0.05)
    picture = 255 * np.exp(-((X - spot.x) ** 2 + (Y - spot.y) ** 2) / (side / 25) ** 2)
    moments = cv2.moments(cut_out(picture.round().astype(np.uint8), crop, 80))
    found = np.array([[moments["m10"], moments["m01"], 0]], np.float32) / moments["m00"]
    assert np.hypot(*(crop.to_picture(found, 80)[0, :2] - spot[:2])) < side / 80 * 0.05


@given(st.integers(1, 70), st.integers(1, 70), st.floats(-5e3, 5e3), st.floats(1, 1e5))
def test_any_crop_of_any_picture_can_be_cut(height, width, at, side):
    picture = np.full((height, width, 3), 90, np.uint8)
    assert (cut_out(picture, Crop(at, -at, side, at), 80, grey=True) == 90).all()


def test_fine_stripes_do_not_alias():
    stripes = (X % 2 * 255).astype(np.uint8)
    assert np.ptp(cut_out(stripes, Crop(600, 450, 333, 0.1), 80)) <= 2
