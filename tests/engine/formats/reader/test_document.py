import pytest

from engine.formats.problems import Refused
from engine.formats.reader.document import read_data
from tests.engine.formats.samples import saved


def test_every_scalar_is_the_text_as_typed(tmp_path):
    path = saved(tmp_path, "name: No\nclock:45:00\nkeys:\n\tup: [W, 010]\nempty:\n".encode("utf-16"))
    assert read_data(path) == {"name": "No", "clock": "45:00", "keys": {"up": ["W", "010"]}, "empty": ""}


def test_an_empty_file_is_an_empty_dict(tmp_path):
    assert read_data(saved(tmp_path, "# nothing yet\n")) == {}


def test_a_repeated_key_is_refused_at_any_depth(tmp_path):
    with pytest.raises(Refused, match=r":3:3: error: 'b' is given twice"):
        read_data(saved(tmp_path, "a:\n  b: 1\n  b: 2\n"))
