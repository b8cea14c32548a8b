from pathlib import Path

import pytest

from engine.ui.render.photos import read_photo

RED, YELLOW, BLUE, BLACK = (1, 0, 0), (1, 1, 0), (0, 0, 1), (0, 0, 0)


@pytest.mark.parametrize("name", ["cmyk.jpg", "turned-big-endian.png", "turned-little-endian.png"])
def test_a_photo_is_upright_and_in_its_own_colours(name):
    photo = read_photo(Path(__file__).with_name("photos") / name)
    quarters = [photo.get_at((x, y))[:3] for y in (8, 24) for x in (8, 24)]
    assert [tuple(round(part / 255) for part in each) for each in quarters] == [RED, YELLOW, BLUE, BLACK]
