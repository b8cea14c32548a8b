"""What must hold on every screen of the tour."""

from itertools import combinations

import pytest

from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from engine.scenes.dialogs.dialog import Dialog
from engine.scenes.play.play_scene import BOARD
from engine.scenes.play.scrubber import Scrubber
from engine.storage.folders import shipped
from engine.ui import preferences, theme
from engine.ui.focus import neighbour
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer
from engine.ui.widgets import BoardControl, Button, Choice, Drawing
from monsterchase.ui.board.looks import MONSTER_COLORS
from tests.driver import key_events
from tests.tour.steps import NAMES
from tests.tour.whole import tour


@pytest.mark.parametrize(
    ("size", "text"), [((960, 540), "normal"), ((960, 540), "largest"), ((1720, 720), "large")]
)
def test_no_text_overflows_and_nothing_overlaps_or_leaves_the_window(launch, size, text):
    game = launch(size=size)
    game.set(preferences.TEXT_SIZE, text)
    for name in tour(game):
        game.picture()
        canvas = game.app.canvas
        assert not {cut for cut in canvas.cut_short if NAMES[2][:20] not in cut}, name
        assert all(canvas.area.contains(widget.rect) for widget in game.scene.widgets), name
        solid = [
            each for each in game.scene.widgets if each.label and not isinstance(each, Drawing | BoardControl)
        ]
        for one, other in combinations(solid, 2):
            assert not one.rect.inflate(-1, -1).colliderect(other.rect), (name, one.label, other.label)


def test_every_control_has_a_spoken_label_and_its_own_identity(game):
    for name in tour(game):
        controls = game.scene.controls
        assert all(
            any(letter.isalnum() for letter in each.spoken) or len(each.label) == 1 for each in controls
        ), name
        assert len({each.id for each in controls}) == len(controls), name


def test_every_answer_of_a_dialog_has_an_icon_and_those_of_a_pause_menu_differ(game):
    for name in tour(game):
        if isinstance(game.scene, Dialog):
            icons = [each.icon for each in game.scene.controls if isinstance(each, Button) and not each.paint]
            assert all((shipped("assets") / f"art/{icon}.svg").is_file() for icon in icons), name
            assert game.scene.title != "Paused" or len(set(icons)) == len(icons), name


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_every_control_is_reached_by_tab_or_bumper_and_says_its_name(game, plug_in, device):
    pad = plug_in(game)
    game.set(preferences.SPEECH, "on")
    game.app.speech.say = lambda text, **how: game.spoken.append(text)
    for name in tour(game):
        scene, reached = game.scene, set()
        game.app.controls.pad_in_use = device == "pad"  # For a pad, a text box has keys of its own.
        scene.refresh()
        if scene.takes_any_key or len(scene.controls) < 2:
            continue
        for _ in scene.controls:
            if device == "pad":
                pad.hold("rb", 1)
                pad.hold("rb", 0)
            else:
                game.post(*key_events("tab"))
            reached.add(scene.focus)
            assert all(does for _, does in scene.key_hints()), name
            assert scene.focused.spoken in " ".join(game.spoken[-2:]), name
        assert reached == {each.id for each in scene.controls}, name


def test_the_arrows_alone_reach_every_control_of_a_menu(game):
    for name in tour(game):
        controls = game.scene.controls
        if not controls or controls[0].id == BOARD:
            continue  # There the arrows play, and each button has Tab and a key of its own.
        reached = [game.scene.focused]
        for widget in reached:
            ways = [
                way
                for way in intents.DIRECTIONS.values()
                if way.down or not isinstance(widget, Choice | Scrubber)
            ]
            for near in filter(None, (neighbour(controls, widget, way) for way in ways)):
                reached += [near] * all(near is not each for each in reached)
        assert {each.id for each in reached} == {each.id for each in controls}, name


def test_the_mouse_reaches_every_control(game):
    for name in tour(game):
        scene = game.scene
        for widget in scene.controls:
            hit = []
            for each in scene.controls:
                each.point = lambda pointer, each=each, hit=hit: hit.append(each.id)
            scene.point(Pointer(Gesture.HOVER, widget.rect.center))
            assert hit == [widget.id], name
        scene.refresh()


def _luminance(color):
    red, green, blue = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("palette", [{}, theme.HIGH_CONTRAST])
def test_text_has_a_contrast_of_four_and_a_half_to_one(palette):
    inks = [theme.TEXT, theme.MUTED, theme.AMBER, theme.DANGER, theme.GOOD, MONSTER_ORANGE]
    grounds = (theme.NIGHT, theme.PANEL, theme.RAISED, theme.HOVERED)
    for ink in (*inks, *TEAM_COLORS.values(), *MONSTER_COLORS):
        for ground in grounds:
            light, dark = (_luminance(palette.get(color, color)) + 0.05 for color in (ink, ground))
            assert light / dark >= 4.5, (ink, ground)
    for ink in (theme.INK, theme.RED_INK):
        dark, light = sorted(_luminance(palette.get(color, color)) + 0.05 for color in (ink, theme.PAPER))
        assert light / dark >= 4.5, ink
