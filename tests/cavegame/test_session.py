"""A cave's session: who may move, who is awaited, who is told what, and the clock."""

from dataclasses import replace

import pytest

from cavegame.ai.glimpse import Looked
from cavegame.game import CAVE_GAME
from cavegame.rules.events import MonsterWalked
from cavegame.rules.moves import Prowl, Resign, Time, Use
from cavegame.rules.party import Ability
from cavegame.session import DM, CaveSession
from cavegame.team.view import TEAM
from engine.core.moves import IllegalMove
from engine.ui import preferences
from tests.cavegame.playing import cave, corridor, only
from tests.tour.steps import show

A_ROUND = "roll 1, feel b1, move b1, roll 1, feel b1, move b1"


def match_of(moves="", party="clairvoyant beartrap", blue_is_bot=""):
    match = cave(corridor("S.......E"), moves, party=party)
    red, blue = match.setup.players
    match.setup = replace(match.setup, players=(red, {**blue, "bot": blue_is_bot}))
    return match


def test_a_seat_plays_its_own_turn_and_its_own_ability_at_any_time():
    session = CaveSession(match_of("roll 1"))
    feel, trap = session.team_moves()[0], Use("blue", Ability.BEARTRAP)
    moves = (feel, trap, Resign(), Time(5))
    assert [session.may_play("red", move) for move in moves] == [True, False, True, False]
    assert [session.may_play("blue", move) for move in moves] == [False, True, True, False]
    with pytest.raises(IllegalMove, match="not your turn"):
        session.submit("blue", feel)


def test_the_monster_waits_for_whoever_could_stop_it():
    session = CaveSession(match_of(f"{A_ROUND}, roll 1"))
    assert session.awaiting() == {"blue"}
    assert not only(Prowl, session.team_moves())
    session.let_monster_move("red")
    assert not session.step()
    session.let_monster_move("blue")
    assert session.step()
    assert session.awaiting() == {"red"}
    assert only(MonsterWalked, session.history(DM))
    assert not only(MonsterWalked, session.history(TEAM))


def test_the_monster_waits_for_nobody_who_could_not():
    session = CaveSession(match_of(f"{A_ROUND}, roll 1", party="clairvoyant shoes"))
    assert not session.awaiting()
    assert session.step()


def test_the_look_is_told_to_one_seat():
    session = CaveSession(match_of("use red clairvoyant"))
    assert [seat for seat in ("red", "blue", TEAM, DM) if only(Looked, session.history(seat))] == ["red"]


@pytest.mark.parametrize(("word", "is_bot"), [("yes", True), ("true", True), ("True", True), ("no", False)])
def test_a_seat_is_a_bot_however_yes_is_spelt(word, is_bot):
    session = CaveSession(match_of("roll 1, feel b1, move b1", blue_is_bot=word))
    assert session.step() is is_bot


@pytest.mark.parametrize("speed", preferences.SPEED.choices)
def test_the_clock_counts_only_a_persons_time_at_every_animation_speed(game, speed):
    game.set(preferences.SPEED, speed)
    show(game, CAVE_GAME, match_of(party="clairvoyant shoes", blue_is_bot="yes"))
    game.settle()
    for key in ("enter", "right", "enter"):
        game.wait(2, step=0.5)
        game.press(key)
    assert game.scene.view.round == 2
    assert game.scene.session.clock.seconds == 6
