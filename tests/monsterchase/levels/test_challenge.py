import datetime
from dataclasses import replace
from pathlib import Path

import pytest

from engine.core.grid import Grid
from engine.core.rules import Setup
from engine.formats.levels.reading import read_level
from monsterchase.game import MONSTER_CHASE
from monsterchase.levels.challenge import ALPHABET, DAILY_BOARDS, code_for, daily, from_code
from tests.monsterchase.playing import level

BOARDS = [level("O.H .XO"), level("OA..O"), level("O..H ..AO", spawn_every=3)]
OWN = level("O.HA. X.A.O ..X..", spawn_every=100, backtracking=False)
DAYS = [datetime.date(2030, 1, 1) + datetime.timedelta(days) for days in range(200)]
SHORT, LONG = "A0F3-N8KQ-N38X", "BM5M-6053-AK14-2050-WT"


def test_released_codes_never_change():
    for code, setup in ((SHORT, Setup(BOARDS[2], seed=123_456_789)), (LONG, Setup(OWN, seed=42))):
        assert code_for(setup, BOARDS) == code
        read = from_code(code, BOARDS)
        assert (read.level.grid, read.level.rules, read.seed) == (
            setup.level.grid,
            setup.level.rules,
            setup.seed,
        )


def test_the_daily_challenge_never_changes():
    assert daily(DAYS[0], BOARDS) == daily(DAYS[0], BOARDS[::-1]) == Setup(BOARDS[2], seed=851958756)


def test_a_board_put_among_the_shipped_ones_changes_no_day():
    files = sorted((Path(__file__).parents[3] / "levels" / "monsterchase").glob("*.yaml"))
    shipped = [read_level(file, [MONSTER_CHASE]).level for file in files]
    setups = [daily(day, shipped) for day in DAYS]
    assert [daily(day, [OWN, *shipped]) for day in DAYS] == setups
    assert {setup.level.fingerprint for setup in setups} == set(DAILY_BOARDS)
    assert len({setup.seed for setup in setups}) == len(DAYS)


@pytest.mark.parametrize(
    ("seed", "is_short"), [(0, True), (2**30 - 1, True), (2**30, False), (-7, False), (10**30, False)]
)
def test_any_seed_comes_back_with_the_shipped_board(seed, is_short):
    code = code_for(Setup(BOARDS[1], seed=seed), BOARDS)
    assert from_code(code, BOARDS) == Setup(BOARDS[1], seed=seed)
    assert code.startswith("A") == is_short


def test_a_board_is_known_by_what_is_on_it():
    renamed = [replace(board, name="Other") for board in reversed(BOARDS)]
    assert from_code(SHORT, renamed).level == renamed[0]
    edited = replace(BOARDS[2], rules={**BOARDS[2].rules, "spawn_every": 4})
    assert from_code(code_for(Setup(edited), BOARDS), BOARDS).level.rules == edited.rules


def test_the_largest_board_fits_in_a_code():
    huge = replace(OWN, grid=Grid(("OO" + "A" * 126, *["H.X." * 32] * 127)))
    assert from_code(code_for(Setup(huge), []), []).level.grid == huge.grid


def test_case_spacing_and_look_alikes_are_forgiven():
    sloppy = f" {LONG.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"
    assert from_code(sloppy, BOARDS) == from_code(LONG, BOARDS)


@pytest.mark.parametrize("code", [SHORT, LONG])
def test_every_wrong_symbol_swap_and_omission_is_caught(code):
    code = code.replace("-", "")
    places = range(len(code))
    typos = {code[:at] + symbol + code[at + 1 :] for at in places for symbol in [*ALPHABET, ""]}
    typos |= {code[:at] + code[at : at + 2][::-1] + code[at + 2 :] for at in places}
    for typo in typos - {code}:
        with pytest.raises(ValueError, match="typing mistake"):
            from_code(typo, BOARDS)


@pytest.mark.parametrize(
    ("code", "cause"),
    [(" - ", "no code here"), ("AUAU", "'U'"), ("Aß", "'ß'"), ("A" * 50_000, "too long")],
    ids=["empty", "unused letter", "foreign letter", "long"],
)
def test_what_is_no_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(ValueError, match=cause):
        from_code(code, BOARDS)


def test_a_code_for_a_missing_or_unplayable_board_says_so():
    with pytest.raises(ValueError, match="this version lacks"):
        from_code(SHORT, BOARDS[:2])
    with pytest.raises(ValueError, match="exactly two circles"):
        from_code(code_for(Setup(replace(OWN, grid=Grid(("O..",)))), []), [])


@pytest.mark.parametrize(
    "board",
    [
        level("P.LHA .XWSG M...E", shared_dice=True, hearts_burn=True, rounds=40),
        level("P...E ....W", dice=((1, 2), (3, 6))),
    ],
)
def test_the_new_rules_and_listed_dice_travel_in_a_code_with_its_own_letter(board):
    code = code_for(Setup(board, seed=9), BOARDS)
    read = from_code(code, BOARDS)
    assert (code[0], read.level.fingerprint, read.seed) == ("C", board.fingerprint, 9)


def test_puzzles_that_differ_only_in_their_dice_have_different_codes():
    puzzles = [level("P...E ....W", dice=((1, 2), (3, last))) for last in (5, 6)]
    assert [from_code(code_for(Setup(each), puzzles), puzzles).level for each in puzzles] == puzzles


LONG_NIGHT_KEYS = """
monsters: {Q: {name: Opa Jürgen, like: wolf, steps: [1, 1, 1, 6, 6, 6], floats: yes}}
charms: {1: [decoy, snare], 5: leap}
names: {lantern: key}
"""


@pytest.mark.parametrize(
    "board",
    [
        level("P.B.E TVF..", lives=3),
        level("PL..E Q...W", keys=LONG_NIGHT_KEYS, dice=((1, 2, 3),), shared_dice=True),
        level("O...O", keys="charms: {6: trip}"),
    ],
)
def test_any_tile_rule_or_key_travels_in_a_code(board):
    code = code_for(Setup(board, seed=9), BOARDS)
    read = from_code(code, BOARDS)
    assert (code[0], read.seed, replace(read.level, name=board.name)) == ("D", 9, board)


def test_a_code_of_the_fourth_kind_never_changes():
    board = level("P.B.E TVF..", keys="charms: {6: trip}", lives=3)
    assert (
        from_code(
            "D065-1000-352G-0205-MP60-0FCH-66T3-1E9P-Q68H-TFCH-3C8H-TBCH-78WK-9E0H-5TZB-XCW", []
        ).level.fingerprint
        == board.fingerprint
        == "69aeb11284e04c47"
    )


def test_a_code_keeps_a_photos_name_at_home_and_tells_charms_apart():
    plain, pictured = (
        level("P.E.Q", keys=f"monsters: {{Q: {{name: Al{more}}}}}") for more in ("", ", picture: al.jpg")
    )
    assert code_for(Setup(plain), []) == code_for(Setup(pictured), [])
    boards = [level("P.E.W", keys=f"charms: {{1: {charm}}}") for charm in ("ward", "hush")]
    assert [from_code(code_for(Setup(each), boards), boards).level for each in boards] == boards


def test_a_code_with_a_tile_that_this_version_lacks_says_so():
    with pytest.raises(ValueError, match="newer version"):
        from_code(code_for(Setup(replace(OWN, grid=Grid(("O.Z.O",)))), []), [])
