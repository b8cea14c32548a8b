"""Twin caves, made by hand: no ability, pause or sound tells the players more than it should, in any way to play."""

import zlib

import pygame
import pytest

from cavegame.options import PlayMode
from cavegame.rules.party import Ability
from engine.core.dice import Roll
from engine.ui import preferences
from tests.driver import key_events
from tests.tour.cave import play_cave

# Alike as far as the team has felt. The rest, the exit's bearing and the monster's all differ.
TWINS = ("XXXXXXX XS..^.E X.XXXX. XJXXXM.", "XXXM. XS... X.X.X X.X.J XE.XX")
OPENING = "roll 2, feel c2, move c2, roll 1"
STEP = 0.1


class Witness:
    """All that reaches the room, with the time at which it does."""

    def __init__(self, game):
        self.game, self.heard, self.seen, began = game, [], [], game.app.time
        app = game.app

        def note(*what, **how):
            self.heard.append((round(app.time - began, 3), what, how))

        app.audio.play = app.rumble = note
        app.speech.say = lambda text, always=False: text and note(text)

    def look(self):
        """The very frame on the screen, with whatever is still fading out of it."""
        self.game.draws = True
        self.game.app.redraw()
        self.game.app.draw()
        self.game.draws = False
        self.seen.append(zlib.crc32(pygame.image.tobytes(self.game.app.canvas.surface, "RGB")))

    def watch(self, seconds, eyes_open=True):
        for number in range(round(seconds / STEP)):
            self.game.wait(STEP, step=STEP)
            self.heard.append((number, ("heartbeat", self.game.scene.pulse), {}))
            if eyes_open and number % 4 == 0:
                self.look()

    def press(self, *keys):
        for key in keys:
            self.game.post(*key_events(key))

    @property
    def words(self):
        return " ".join(each[1][0] for each in self.heard if isinstance(each[1][0], str))


def witnesses(launch, mode, party, moves=OPENING, caves=TWINS, **options):
    for rows in caves:
        game = launch(size=(480, 270))
        game.set(preferences.SPEECH, "on")
        game.app.speech.say = lambda text, always=False: None
        play_cave(game, moves, rows, party, mode, **options)
        game.app.speech.hush()
        if mode is PlayMode.DM:
            game.press("enter")
        game.app.time = game.scene.board_view.time = 0
        yield Witness(game)


def assert_alike(one, other):
    assert one.heard
    assert one.heard == other.heard
    assert one.seen == other.seen


@pytest.mark.parametrize("mode", PlayMode)
@pytest.mark.parametrize("ability", [each for each in Ability if each is not Ability.CLAIRVOYANT])
def test_no_ability_tells_the_twins_apart(launch, mode, ability):
    others = [each for each in ("toolkit", "shoes", "flashbang") if each != ability][:2]
    twins = []
    for witness in witnesses(launch, mode, f"{others[0]} {ability} clairvoyant {others[1]}", hearing=True):
        witness.press("2")
        while witness.game.screen == "AbilityDialog":
            witness.watch(0.1, eyes_open=mode is not PlayMode.DM)
            witness.press("enter")
        witness.watch(1, eyes_open=mode is not PlayMode.DM)
        witness.press("q", "t")
        assert witness.game.scene.view.player("blue").uses == 2
        twins.append(witness)
    assert_alike(*twins)


@pytest.mark.parametrize("mode", PlayMode)
@pytest.mark.parametrize("keys", ["1 1", "4 enter enter"], ids=["own", "mirrored"])
def test_the_look_reaches_nobody_else(launch, mode, keys):
    twins = []
    for witness in witnesses(launch, mode, "clairvoyant toolkit shoes mirror"):
        witness.press(*keys.split())
        witness.watch(0.1)
        witness.press("enter")
        witness.watch(2.8)
        while witness.game.screen == "ClairvoyantScene":
            witness.watch(STEP, eyes_open=False)
        witness.look()
        witness.watch(1)
        twins.append(witness)
    assert_alike(*twins)
    assert ("Open them again" in twins[0].words) is (mode in (PlayMode.LANTERN, PlayMode.DM_WINDOW))


def test_a_clairvoyant_who_asks_to_be_told_has_the_others_cover_their_ears_first(launch):
    told = []
    for witness in witnesses(launch, PlayMode.EYES_CLOSED, "clairvoyant toolkit"):
        witness.press("1", "1", "right", "enter")
        witness.watch(4, eyes_open=False)
        assert witness.words.index("must cover their ears") < witness.words.index("You see the exit")
        told.append(witness.words)
    assert told[0] != told[1]


@pytest.mark.parametrize("mode", PlayMode)
def test_a_pause_shows_no_map_until_eyes_are_closed_again(launch, mode):
    twins = []
    for witness in witnesses(launch, mode, "clairvoyant toolkit"):
        game = witness.game
        if side := game.app.side_window:
            game.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1, window=side.window.native))
        witness.press("esc")
        witness.look()
        if side:
            witness.seen.append(pygame.image.tobytes(side.window.canvas.surface, "RGB"))
        game.choose("Options")
        witness.press("esc")
        witness.look()
        witness.press("enter")
        witness.watch(0.5)
        if mode is PlayMode.DM:
            witness.press("enter")
            assert game.screen == "DmPlayScene"
        twins.append(witness)
    assert_alike(*twins)


@pytest.mark.parametrize("mode", [PlayMode.DM, PlayMode.DM_WINDOW])
def test_the_dms_pick_is_never_spoken(launch, mode):
    twins = []
    caves = ("S...M XJEXX", "S.....XX XJEXX..M")
    for witness in witnesses(launch, mode, "clairvoyant", "roll 1, feel b1, move b1, roll 3", caves):
        witness.press("left", "right", "t", "q")
        witness.game.click(witness.game.scene.board_rect.move(9, 9).topleft)  # On rock.
        twins.append(witness.heard)
    assert twins[0] == twins[1]


def hear(launch, mode, steps):
    """The monster rolls a 2, and ends so many steps east of Red. Below 0, it has gone through."""
    lair = 2 + steps + 2
    rows = " ".join(row.ljust(26, "X") for row in ("." + "S" + "." * (lair - 2) + "M", "XJ", "XE"))
    (witness,) = witnesses(launch, mode, "clairvoyant", "roll 1, feel c1", [rows], hearing=True)
    game = witness.game
    game.scene.session.next_roll = lambda: Roll(2)
    witness.press("enter")
    if mode.has_human_dm:
        game.settle()
        game.press("enter")
        witness.press("enter")
    witness.watch(4, eyes_open=mode is not PlayMode.DM)
    assert game.scene.waiting
    return witness


@pytest.mark.parametrize("mode", PlayMode)
@pytest.mark.parametrize(("near", "far"), [(1, 2), (3, 6), (7, 12), (13, 20)])
def test_pan_volume_timing_and_picture_are_no_finer_than_the_table(launch, mode, near, far):
    assert_alike(hear(launch, mode, near), hear(launch, mode, far))


def test_each_row_of_the_table_sounds_reads_and_looks_its_own(launch):
    rows = [hear(launch, PlayMode.LANTERN, steps) for steps in (-1, 2, 3, 7, 13)]
    assert len({each.seen[-1] for each in rows}) == len(rows)
    expected = ("brush", "breathing", "footsteps", "rumble", "Nobody hears")
    for witness, sign in zip(rows, expected, strict=True):
        assert [each for each in expected if each in witness.words] == [sign]
    pans = [each[2]["pan"] for row in rows for each in row.heard if each[1][:1] == ("cavegame/footsteps",)]
    assert pans == [0.85]
