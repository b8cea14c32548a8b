import os
import shutil
from pathlib import Path

import pytest

from tests.e2e.program import Program
from tests.e2e.screen import Screen
from tools.release import NAME, ROOT


@pytest.fixture(scope="session")
def screen(tmp_path_factory):
    if not all(map(shutil.which, ("Xvfb", "xdotool", "xwininfo", "tesseract"))):
        pytest.fail("First run: sudo apt install xvfb xdotool x11-utils tesseract-ocr", pytrace=False)
    screen = Screen(tmp_path_factory.mktemp("screen"))
    yield screen
    screen.close()


@pytest.fixture
def program(screen, tmp_path):
    built = Path(os.environ.get("E2E_PROGRAM", ROOT / "dist" / NAME / NAME)).absolute()
    if not built.is_file():
        pytest.fail(f"There is no {built}. First run: pyinstaller build.spec", pytrace=False)
    program = Program(built, screen, tmp_path)
    yield program
    program.stop()
