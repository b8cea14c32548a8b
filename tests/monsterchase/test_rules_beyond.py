"""The rules that a level may add to the printed game, and how the odds, the session and the checks know them."""

from dataclasses import replace

import pytest

from engine.core.grid import Grid, Tile
from engine.core.match import Match
from engine.core.rules import Setup
from engine.session.seats import PLAYER
from monsterchase.ai import preview
from monsterchase.ai.odds import risks
from monsterchase.game import MONSTER_CHASE
from monsterchase.levels import medals
from monsterchase.levels.printable import printable
from monsterchase.rules import events, rules
from monsterchase.rules.level_keys import DICE
from monsterchase.rules.moves import Walk
from monsterchase.session import ChaseSession
from tests.monsterchase.playing import chase, legal, level, play, position, refusal


@pytest.mark.parametrize(
    ("rows", "pips", "ends"),
    [
        ("P.... ..... ....M", 2, "c1"),
        ("P.... ..... ....W", 2, "c3"),
        ("P.... ..... ....G", 3, "c1"),
        ("P.XX. ..XXS", 3, "c1"),
        ("P.XX. ..XXG", 6, "e2"),
    ],
)
def test_each_kind_has_its_own_step(rows, pips, ends):
    assert position(chase(rows, f"roll 2, move a1, roll {pips}"), "monsters") == [ends]


@pytest.mark.parametrize(("letter", "result"), [("M", None), ("W", None), ("S", None), ("G", "lost")])
def test_a_heart_stops_all_but_a_ghost(letter, result):
    match = chase(f"PH.{letter}", "roll 1")
    assert list(risks(match.state).values()) == [pytest.approx(4 / 6 if result else 0)]
    play(match, "move b1, roll 6")
    assert position(match, "result") == result


def test_the_stag_on_the_other_circle_is_the_oldest():
    assert position(chase("O.W.O", "start a1"), "monsters", "kinds") == (["e1", "c1"], ["stag", "wolf"])


def test_the_monsters_get_the_dice_that_are_left_in_order():
    match = chase("P.......W ........W", "roll 1, roll 2, roll 3", shared_dice=True)
    assert legal(match) == {"take 1", "take 2", "take 3"}
    assert "from 1 to 3" in refusal(match, "take 4")
    play(match, "take 2, move a1")
    assert position(match, "phase", "round", "monsters") == ("roll", 2, ["h1", "f2"])


def test_a_preview_shows_what_then_happens():
    match = chase("P.H...W", "roll 6, roll 2", shared_dice=True)
    die = preview.for_die(match.state, 2)
    assert (die.state.roll, die.state.dealt, {str(move): risk for move, risk in die.risks.items()}) == (
        2,
        (6,),
        {"move a1": 1, "move c1": 0},
    )
    assert preview.for_move(die.state, Walk(Tile.parse("a1"))).caught_by == 0
    sheltered = preview.for_move(die.state, Walk(Tile.parse("c1")))
    moved = [event.path for event in play(match, "take 2, move c1") if isinstance(event, events.MonsterMoved)]
    assert (sheltered.paths, sheltered.caught_by) == (tuple(moved), None)


def test_a_burnt_heart_is_floor():
    match = chase("PH...W", "roll 1, move b1, roll 1, roll 2, move b1, roll 3", hearts_burn=True)
    assert position(match, "result") == "lost"


def test_the_exit_opens_once_every_lantern_is_lit():
    match = chase("PEL......G", "roll 1, move b1, roll 1, roll 1, move c1, roll 1, roll 1")
    assert position(match, "lanterns", "result") == ([], None)
    play(match, "move b1")
    assert position(match, "result", "round", "score") == ("won", 3, 2)


@pytest.mark.parametrize(("rows", "result", "points"), [("P..O.O..G", "won", 1), ("P..O.O.EG", "lost", None)])
def test_the_last_round_wins_unless_there_was_an_exit_to_reach(rows, result, points):
    match = chase(rows, "roll 1, move b1, roll 1", rounds=1, spawn_every=1)
    assert position(match, "phase", "result", "round") == ("over", result, 1)
    assert ChaseSession(match).result.points == points


def test_a_quicker_win_ranks_higher_and_takes_the_better_medal():
    board = replace(level("P.E......G"), medals=(4, 2, 1))
    results = []
    for moves in ("roll 2, move c1", "roll 1, move b1, roll 1, roll 1, move c1"):
        play(match := Match(rules, Setup(board)), moves)
        results.append(ChaseSession(match).result)
    assert results[0].points > results[1].points
    assert [
        (ChaseSession.score_words.detail(each.facts), medals.medal(board, each.points)) for each in results
    ] == [
        ("1 round", "gold"),
        ("2 rounds", "silver"),
    ]


def test_undo_puts_the_die_back():
    session = ChaseSession(chase("P.......W", "roll 1, roll 2, take 2, move c1, roll 4", shared_dice=True))
    assert session.undo() and session.notes.assisted
    assert position(session.match, "phase", "round") == ("take", 1)


def test_a_puzzle_rolls_its_listed_dice_and_its_undo_is_free_even_after_a_loss():
    session = ChaseSession(chase("P.E.W", dice=((2, 4),), shared_dice=True))
    assert "this one is a 2" in refusal(session.match, "roll 3")
    session.roll(PLAYER)
    session.roll(PLAYER)
    play(session.match, "take 1, move a1")
    assert session.result.points is None
    assert session.undo() and not session.notes.assisted and session.undos == 1
    play(session.match, "take 1, move c1")
    assert not session.undo() and session.result.league == ""


@pytest.mark.parametrize(
    ("rows", "extra", "words", "place"),
    [
        ("P.P.W", {}, "Keep one", "c1"),
        ("P...E", {}, "needs a monster", "a1"),
        ("P.O.W", {}, "two circles (O) or none", "c1"),
        ("P.L.W", {}, "Add an exit", "c1"),
        ("P.WXE", {}, "no way from the start to the exit", "e1"),
        ("O.W.O", {"dice": ((1, 2),)}, "no circles", "a1"),
        ("P.W.E", {"dice": ((1, 2), (1, 2, 3))}, "Round 2", "dice"),
        (
            "P.W.E",
            {"dice": ((1, 2),), "rules": MONSTER_CHASE.default_rules | {"rounds": 3}},
            "Take 'rounds'",
            "rounds",
        ),
    ],
)
def test_a_level_that_breaks_the_rules_is_refused_with_its_place_and_cure(rows, extra, words, place):
    made = MONSTER_CHASE.level("", Grid((rows,)), **extra.get("rules", {}))
    (fault,) = MONSTER_CHASE.check_level(DICE.put(made, extra.get("dice", ())))
    assert words in fault.message and (str(fault.tile or fault.key), fault.warning) == (place, False)


@pytest.mark.parametrize(
    ("board", "words"),
    [(level("P.X ..X XXW"), "wolf at c3 has no way"), (level("P..E.W", dice=((1, 1),)), "no solution")],
)
def test_what_is_only_odd_is_a_warning(board, words):
    (fault,) = MONSTER_CHASE.check_level(board)
    assert words in fault.message and fault.warning


def test_the_printout_has_the_rules_of_its_own_level():
    page = str(
        printable(level("P.H.E ....G", dice=((1, 2), (3, 4)), shared_dice=True, hearts_burn=True)).sections
    )
    assert all(
        words in page
        for words in ("take any one", "cross it out", "no heart stops it", "3, 4", "2 rounds left")
    )
    assert "new monster" not in page and "wolf" not in page
