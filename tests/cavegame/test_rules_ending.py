"""The clock, and every way in which a game ends."""

import pytest

from cavegame.rules import events
from cavegame.rules.phases import Ending, Outcome
from tests.cavegame.playing import MONSTER_PACES, cave, corridor, legal, only, play, plight, position, refusal

TWO, THREE, FOUR = "clairvoyant shoes", "clairvoyant shoes toolkit", "clairvoyant shoes toolkit mirror"
DOORSTEP = "^^^SE XXXJX M.XXX"  # The exit is one step east; spikes lie west.
HALL = corridor("S...E")
ESCAPE = "roll 1, feel e1, move e1"
THREE_SPIKES = "roll 3, feel c1, feel b1, feel a1"
SPIKES = "roll 1, feel c1"


def test_overtime_begins_at_45_minutes_and_is_announced_once():
    game = cave(HALL, "time 2699")
    assert position(game, "overtime") is False
    assert events.OvertimeBegan() in play(game, "time 2700")
    assert position(game, "overtime") is True
    assert events.OvertimeBegan() not in play(game, "time 2701")


@pytest.mark.parametrize(
    ("house_rules", "overtime", "end"), [({}, 2700, 3600), ({"minutes": 2, "overtime_minutes": 3}, 120, 300)]
)
def test_the_game_ends_when_overtime_runs_out(house_rules, overtime, end):
    game = cave(HALL, f"time {overtime}", **house_rules)
    assert position(game, "overtime")
    play(game, f"time {end - 1}")
    assert not game.is_over
    play(game, f"time {end}")
    assert (plight(game), game.state.outcome) == ("out", Outcome(False, Ending.TIME))


def test_with_no_overtime_the_game_ends_as_it_would_begin():
    assert position(cave(HALL, "time 60", minutes=1, overtime_minutes=0), "overtime", "result") == (
        True,
        "lost",
    )


def test_the_clock_may_leap_past_the_whole_of_overtime():
    assert position(cave(HALL, "time 9999"), "overtime", "result") == (True, "lost")


def test_the_clock_may_stand_still_but_never_runs_backward():
    game = cave(HALL, "time 10, time 10")
    assert refusal(game, "time 9") == "The clock never runs backward, and it stands at 10."


def test_time_may_pass_at_any_point_and_changes_nobodys_choices():
    game = cave(HALL)
    for seconds, move in enumerate(f"roll 1, feel b1, move b1, {MONSTER_PACES}".split(",")):
        before = legal(game)
        play(game, f"time {seconds}")
        assert legal(game) == before
        assert not any(text.startswith(("time", "resign")) for text in before)
        play(game, move)


def test_a_lone_player_wins_by_escaping():
    game = cave(DOORSTEP)
    assert play(game, ESCAPE)[-1] == events.Ended(Outcome(True, Ending.ESCAPED))
    assert position(game, "phase", "turn", "result") == ("over", None, "won")


def test_the_game_goes_on_while_anyone_is_in_the_cave():
    game = cave(DOORSTEP, f"{ESCAPE}, {ESCAPE}", party=THREE)
    assert position(game, "result") is None
    play(game, ESCAPE)
    assert game.state.outcome == Outcome(True, Ending.ESCAPED)


def test_two_escapes_win_though_a_teammate_is_out():
    game = cave(DOORSTEP, f"{THREE_SPIKES}, {ESCAPE}, {ESCAPE}", party=THREE)
    assert (plight(game), game.state.outcome) == ("out", Outcome(True, Ending.ESCAPED))


def test_after_two_escapes_the_fall_of_the_last_player_wins():
    game = cave(DOORSTEP, f"{ESCAPE}, {ESCAPE}, {THREE_SPIKES}", party=THREE)
    assert game.state.outcome == Outcome(True, Ending.FELL)


def test_a_lone_player_who_is_out_has_lost():
    assert cave(DOORSTEP, SPIKES).state.outcome == Outcome(False, Ending.FELL)


def test_one_escape_is_not_enough_for_a_team():
    game = cave(DOORSTEP, f"{ESCAPE}, roll 2, feel c1, feel b1", party=TWO)
    assert (plight(game), game.state.outcome) == ("escaped", Outcome(False, Ending.FELL))


def test_the_game_is_lost_as_soon_as_two_can_no_longer_escape():
    game = cave(DOORSTEP, f"{THREE_SPIKES}, move a1, {SPIKES}, {SPIKES}", party=FOUR)
    assert position(game, "result") is None
    happened = play(game, SPIKES)
    assert position(game, "result") == "lost"
    assert not only(events.TurnBegan | events.MonsterTurnBegan, happened)


def test_whoever_is_in_the_cave_when_it_is_lost_keeps_their_tile_and_status():
    game = cave("^^SPE XXJXM", "roll 1, feel d1, roll 2, feel b1, feel a1", party=TWO)
    assert (position(game, "result"), plight(game)) == ("lost", "pit d1")


def test_a_capture_is_carried_through_before_the_end_is_judged():
    game = cave("S^.ME JXXXX", "time 2700", party=TWO, extra_hp=1)
    play(game, "roll 1, feel b1, move b1, roll 1, feel b1, move b1, roll 2, monster b1")
    assert (plight(game), plight(game, "blue"), position(game, "round")) == ("out", "out", 1)


@pytest.mark.parametrize(("move", "ending"), [("resign", Ending.RESIGNED), ("time 3600", Ending.TIME)])
@pytest.mark.parametrize(("escapes", "won"), [(0, False), (1, False), (2, True)])
def test_running_out_of_time_leaves_it_to_the_escapes_and_giving_up_always_loses(move, ending, escapes, won):
    game = cave(DOORSTEP, f"{ESCAPE}," * escapes + move, party=THREE)
    statuses = [player["status"] for player in position(game, "players")]
    assert statuses == ["escaped"] * escapes + ["out"] * (3 - escapes)
    assert (game.state.outcome, position(game, "hp")) == (Outcome(won and move != "resign", ending), 2)


@pytest.mark.parametrize("move", ["time 9999", "resign", "use blue shoes", "roll 1"])
def test_nothing_is_played_after_the_end(move):
    game = cave(DOORSTEP, "roll 2, feel c1, feel b1", party=TWO)
    assert list(game.legal_moves()) == []
    assert refusal(game, move) == "The game is over."
