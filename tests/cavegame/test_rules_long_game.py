"""Open dice, staying, gems, the lamp, counts and the short look."""

from dataclasses import replace

import pytest

from cavegame.ai.glimpse import Looked, take_glimpse
from cavegame.medals import medal
from cavegame.options import ITSELF, ROLLS, TOKENS
from cavegame.rules import events, rules
from cavegame.rules.phases import Ending
from cavegame.rules.tiles import SYMBOLS
from cavegame.session import CaveSession
from cavegame.team.view import TEAM, team_view
from engine.core.match import Match
from engine.core.rules import BadSetup, Setup
from tests.cavegame.playing import (
    MONSTER_PACES,
    cave,
    corridor,
    legal,
    level,
    only,
    play,
    plight,
    position,
    refusal,
    seats,
    uses,
)

PAIR = "clairvoyant shoes"


def test_open_dice_are_dealt_with_no_turn_and_no_ability_and_then_taken_in_turn():
    game = cave(corridor("S...E"), "roll 2, roll 5", party=PAIR, open_dice=True)
    assert position(game, "phase", "turn", "dice") == ("deal", None, [2, 5])
    assert not uses(game, "red")
    play(game, "roll 2")
    assert legal(game) == {"take 1", "take 2"}
    assert refusal(game, "take 3") == "Take one of the dice that are left."
    play(game, "take 2")
    assert (game.state.turn.feels, position(game, "dice")) == (5, [2])
    play(game, "feel b1, move b1, take 1, feel b1, move b1")
    assert legal(game) == {"monster b3"}


def test_an_extra_roll_follows_the_die_that_was_taken():
    game = cave(
        corridor("S...E"), "roll 2, roll 5, roll 2, use blue shoes, take 1", party=PAIR, open_dice=True
    )
    play(game, "roll 4")
    assert game.state.turn.feels == 6


@pytest.mark.parametrize(
    ("row", "turn", "heard"),
    [("S...M.E", "stay", [5]), ("S...M.E", "feel b1, stay", []), ("S" + "." * 11 + "M.E", "stay", [None])],
)
def test_only_a_stay_with_no_feel_hears_how_far_it_is(row, turn, heard):
    game = cave(f"{row} {'J'.ljust(len(row), 'X')}", f"roll 1, {turn}, roll 1", may_stay=True)
    happened = play(game, str(game.legal_moves()[1]))
    assert [each.steps for each in only(events.Listened, happened)] == heard


def test_a_breath_is_heard_even_when_a_bear_trap_holds_the_monster():
    moves = "use blue beartrap, roll 1, stay, roll 1, feel b1, stay"
    game = cave("S..M.E JXXXXX", moves, party="clairvoyant beartrap", may_stay=True)
    assert [(each.color, each.steps) for each in team_view(game.events()).listened] == [("red", 3)]


def test_a_gem_is_picked_up_by_ending_a_move_on_it_and_carried_out():
    game = cave(corridor("SGGE"), "roll 2, feel b1, feel c1, move c1")
    assert (position(game, "gems"), game.state.player("red").gems) == (["b1"], 1)
    play(game, f"{MONSTER_PACES}, roll 1, feel d1, move d1")
    assert game.state.gems_out == 1


def test_a_capture_loses_the_gems_for_good():
    game = cave("SGM.E JXXXX", "roll 1, feel b1, move b1, roll 1, monster b1")
    assert (position(game, "gems"), game.state.player("red").gems) == ([], 0)


def test_when_the_lamp_goes_out_the_game_is_lost_however_many_have_escaped():
    out = "roll 1, feel b1, move b1"
    moves = f"{out}, {out}, roll 1, feel a2, move a2, {MONSTER_PACES}"
    game = cave(corridor("SE."), moves, party="clairvoyant shoes toolkit", rounds=1)
    assert (game.state.outcome.won, game.state.outcome.ending, plight(game, "green")) == (
        False,
        Ending.TIME,
        "out",
    )


def test_a_cave_with_a_lamp_has_no_clock():
    game = cave(corridor("S.E"), "time 99999", rounds=5)
    assert position(game, "overtime", "result") == (False, None)


def test_a_count_covers_eight_tiles_and_a_tool_kit_does_not_change_it():
    moves = "use blue toolkit b1, roll 1, feel a2"
    game = cave("S^.E ..^. JXM.", moves, party="clairvoyant toolkit", counted_draughts=True)
    play(game, "move a2, roll 2, feel a2, feel b2")
    counts = {str(tile): place.count for tile, place in team_view(game.events()).known.items()}
    assert counts == {"a1": 1, "a2": 1, "b2": 2}


def test_a_short_look_stays_on_the_map_until_the_round_ends():
    game = cave("S.^.ME J.XXXX", "roll 1, roll 1, use red clairvoyant", open_dice=True, look_radius=2)
    look = team_view(game.events()).look
    assert ([str(place.tile) for place in look.places], look.monster) == (
        ["a1", "b1", "c1", "a2", "b2"],
        None,
    )
    assert take_glimpse(Looked("red", game.state)) is None
    play(game, "take 1, feel b1, move b1, monster f1")
    assert team_view(game.events()).look is None


def won(moves):
    match = cave(corridor("SGGE"), f", {MONSTER_PACES}, ".join(f"roll 3, {each}" for each in moves))
    return replace(match.setup.level, medals=(9, 6, 3), symbols=SYMBOLS), CaveSession(match).rank()


def test_wins_rank_by_gems_and_then_by_rounds_and_so_do_medals():
    first, second, out = "feel b1, move b1", "feel c1, move c1", "feel d1, move d1"
    games = [
        won(["feel b1, feel c1, feel d1, move d1"]),
        won(["feel a2, move a2", "feel a1, feel b1, move b1", second, out]),
        won([first, second, out]),
    ]
    assert games[0][1].points < games[1][1].points < games[2][1].points
    assert [medal(made, result.facts) for made, result in games] == ["bronze", "silver", "gold"]


def test_a_brisk_game_asks_for_nothing_but_choices_and_plays_in_seat_order():
    setup = Setup(level(corridor("S...E")), seats("toolkit clairvoyant shoes"), {ROLLS: ITSELF})
    session = CaveSession(Match(rules, setup))
    while session.step():
        pass
    assert (session.phase, session.view(TEAM).order) == ("feel", ("red", "blue", "green"))
    assert not only(events.RolledForOrder, session.history(TEAM))
    assert session.rolls().total() == 1


def test_a_record_may_bring_tokens_and_uses_from_the_cave_before():
    players = ({"color": "red", "ability": "clairvoyant", "uses": "7"}, {"color": "blue", "ability": "shoes"})
    setup = Setup(level(corridor("S.E")), players, {TOKENS: "0"})
    state = Match(rules, setup).state
    assert (state.hp, [player.uses for player in state.players]) == (0, [7, 3])
    with pytest.raises(BadSetup, match="Give 'tokens' as a whole number"):
        Match(rules, replace(setup, options={TOKENS: "-1"}))
