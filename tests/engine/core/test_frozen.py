import pytest

from engine.core.frozen import changed
from engine.core.level import Fault


def test_a_changed_copy_is_as_good_as_a_new_one_and_the_original_stays():
    fault = Fault("odd")
    assert {changed(fault, warning=True), fault} == {Fault("odd", warning=True), Fault("odd")}


def test_a_mistyped_field_is_refused():
    with pytest.raises(TypeError, match="wrning"):
        changed(Fault("odd"), wrning=True)
