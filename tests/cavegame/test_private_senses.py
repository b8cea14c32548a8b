"""On phones, each seat learns what its own player senses and what the whole table would notice."""

from dataclasses import fields, is_dataclass, replace
from functools import cache
from random import Random

import pytest

from cavegame.ai.glimpse import Looked
from cavegame.game import CAVE_GAME
from cavegame.options import with_forgiving_hp
from cavegame.rules import events, rules
from cavegame.rules.moves import Feel, Use, Walk
from cavegame.rules.party import Ability
from cavegame.rules.tiles import NOWHERE
from cavegame.session import DM, CaveSession
from cavegame.team.view import TEAM
from engine.core.grid import Tile
from engine.core.match import Match
from engine.core.moves import IllegalMove
from engine.formats.records import read_record, record_text
from tests.cavegame.playing import cave, corridor, only
from tests.cavegame.twins import LONG_GAME, random_move, random_setup, twin_games

PAIR = "clairvoyant teleporter"


def private(match):
    session = CaveSession(match)
    session.private_senses = True
    return session


def experience(match, seat):
    """All that a seat is given, move by move."""
    session, given = private(match.branch(0)), []
    for step, move in enumerate(match.moves, 1):
        session.match.play(move)
        given.append(
            (session.told(seat, step), session.view(seat), session.moves_for(seat), session.awaiting())
        )
    return given


def tiles_in(value):
    if isinstance(value, Tile):
        return {value} - {NOWHERE}
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict):
        value = list(value.items())
    return set().union(*map(tiles_in, value)) if isinstance(value, list | tuple | frozenset) else set()


@cache
def random_game(seed):
    rng = Random(seed)
    setup = random_setup(rng, long_game=seed % 2)
    game = Match(rules, replace(setup, options={**setup.options, "hearing": "yes"}))
    while not game.is_over and len(game.moves) < 100:
        game.play(random_move(rng, game))
    return game


@pytest.mark.parametrize("seed", range(25))
def test_the_table_is_told_no_tile_and_no_sound_but_keeps_up_with_the_game(seed):
    game = random_game(seed)
    for (told, view, moves, _), step in zip(experience(game, TEAM), game.steps[1:], strict=True):
        assert not tiles_in([told, view])
        assert not moves
        assert not only(events.Heard | events.Felt | events.FeltMonster | Looked, told)
        state = step.state
        assert view.players == tuple(replace(player, at=NOWHERE) for player in state.players)
        assert (view.hp, view.clock, view.outcome) == (state.hp, state.clock, state.outcome)
        assert view.turn == (state.turn and replace(state.turn, felt=()))


@pytest.mark.parametrize("seed", range(25))
def test_a_seat_knows_only_its_own_ground_and_its_moves_follow_from_that(seed):
    game = random_game(seed)
    for color in (player.color for player in game.state.players):
        touched = {game.state.cave.start}
        for index, (told, view, moves, _) in enumerate(experience(game, color)):
            before, move, state = game.steps[index].state, game.moves[index], game.steps[index + 1].state
            me = state.player(color)
            touched |= {
                me.at,
                *([move.tile] if isinstance(move, Feel) and before.turn.color == color else []),
            }
            sides = {side for tile in touched for side in state.cave.open_sides(tile)}
            assert view.known.keys() <= touched
            looks = [look for look in only(events.Saw, view.clues) if look.color == color]
            allowed = touched | sides | tiles_in(looks)
            assert tiles_in([[each for each in told if not isinstance(each, Looked)], view]) <= allowed
            assert {heard.color for heard in view.heard} <= {color}
            if me.in_cave and not state.outcome:
                assert {move for move in moves if hasattr(move, "tile")} == feels_and_walks(view, color)
                swaps = {use.target for use in only(Use, moves) if use.ability is Ability.TELEPORTER}
                assert swaps in (set(), {each.color for each in view.in_cave if each.at != me.at})


def test_a_count_and_a_held_breath_reach_only_the_one_whose_they_are():
    moves = "roll 1, roll 1, roll 1, take 1, feel b1, move b1, take 1, stay, monster e2"
    session = private(cave("S.^..E JX^M.X", moves, party=PAIR, **LONG_GAME))
    red, blue, table = map(session.view, ("red", "blue", TEAM))
    assert {str(tile): place.count for tile, place in red.known.items()} == {"a1": 0, "b1": 2}
    assert {str(tile): place.count for tile, place in blue.known.items()} == {"a1": 0}
    assert [each.steps for each in blue.listened] == [5]
    assert not (red.listened or table.listened or table.known)


def feels_and_walks(view, color):
    turn, me = view.turn, view.player(color)
    if not turn or turn.color != color or not turn.rolled or me.extra_roll:
        return set()
    footholds = [me.at, *(tile for tile in turn.felt if tile != view.monster_felt)] if turn.feels else []
    beside = {side for tile in footholds for side in view.known[tile].open_sides}
    return {*map(Feel, beside - {me.at, *turn.felt}), *map(Walk, turn.felt)}


@pytest.mark.parametrize("seed", range(8))
def test_twins_that_differ_in_all_that_is_hidden_are_the_same_to_every_seat(seed):
    game, twin = twin_games(seed, long_game=seed % 2)
    for seat in (TEAM, *game.state.order):
        assert experience(game, seat) == experience(twin, seat)


def test_twins_in_which_a_friend_felt_and_heard_other_things_are_the_same_to_the_rest():
    """In one, blue goes east and finds the exit and the monster. In the other, blue goes south into silence."""
    red = "roll 1, feel b1, move b1"
    games = [
        cave(rows, f"{red}, roll 3, {blue}, roll 1, monster {monster}, roll 2", party=PAIR, hearing=True)
        for rows, blue, monster in (
            ("J.S.........XX XX.XXXXXXXXXXX XXEXXXXXXXXM.X", "feel c2, feel c3, feel d1, move d1", "m3"),
            ("J.S.........XX XX.XXXXXXXXXXX XX.EXXXXXXX.MX", "feel d1, feel e1, feel f1, move f1", "l3"),
            ("J.S............M.E", "feel d1, feel e1, feel f1, move f1", "q1"),
        )
    ]
    assert only(events.Heard, games[2].events())[1].sound != only(events.Heard, games[0].events())[1].sound
    for seat, alike in (("red", games[:2]), (TEAM, games)):
        assert all(experience(game, seat) == experience(alike[0], seat) for game in alike)
    assert experience(games[0], "blue") != experience(games[1], "blue")


def test_a_sound_that_only_a_friend_heard_changes_nothing():
    turns = (
        "roll 1, feel b1, move b1, roll 6, " + ", ".join(f"feel {each}1" for each in "defghi") + ", move i1"
    )
    again = "roll 1, feel c1, move c1, roll 1, feel h1, move h1, roll 6"
    near, far = (
        cave(row, f"{turns}, roll 1, monster {end}, {again}", party="clairvoyant beartrap", hearing=True)
        for row, end in (("J.S............M...E", "o1"), ("J.S..............M.E", "s1"))
    )
    assert CaveSession(near).awaiting() != CaveSession(far).awaiting()
    for seat in ("red", TEAM):
        assert experience(near, seat) == experience(far, seat)


def test_the_dm_still_sees_everything_and_alone_has_the_monsters_moves():
    session = private(cave(corridor("S..E"), "roll 1, feel b1, move b1, roll 1"))
    assert len(session.view(DM).known) == 2
    assert [
        seat for seat in ("red", TEAM, DM) if any(m.verb == "monster" for m in session.moves_for(seat))
    ] == [DM]


def test_a_seat_goes_to_a_bot_and_back_in_the_middle_of_a_turn(tmp_path):
    session = CaveSession(cave(corridor("S.....E"), "roll 4, feel b1", party=PAIR))
    assert not session.step()
    session.hand_over("red", to_bot=True)
    assert session.step()
    with pytest.raises(IllegalMove, match="not your turn"):
        session.submit("red", session.moves_for("red")[0])
    assert CaveSession(reloaded(session.match, tmp_path)).people == ["blue"]
    session.hand_over("red", to_bot=False)
    assert not session.step()
    assert session.awaiting() == {"red"}


def test_the_monster_goes_to_a_person_and_back():
    session = CaveSession(cave(corridor("S..E"), "roll 1, feel b1, move b1, roll 1"))
    session.hand_over(DM, to_bot=False)
    assert session.awaiting() == {DM}
    session.hand_over(DM, to_bot=True)
    assert session.step()


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        *((name, name) for name in ("Zoë", "yes", "007", "<b>{a}: #'\"", "李, 娜")),
        ("  Ann\n\tMarie\x00\u202e ", "Ann Marie"),
        ("A" * 99, "A" * 16),
        (" ", "Red"),
    ],
)
def test_a_name_stays_text_in_the_record(typed, kept, tmp_path):
    session = CaveSession(cave(corridor("S..E")))
    session.view(TEAM)
    session.rename("red", typed)
    assert session.view(TEAM).player("red").label == kept
    assert reloaded(session.match, tmp_path).state.player("red").label == kept


def reloaded(match, folder):
    path = folder / "game.yaml"
    path.write_text(record_text(match.setup, match.moves, match.notes), encoding="utf-8")
    return read_record(path, [CAVE_GAME])[1]


@pytest.mark.parametrize("extra_hp", [10**9, 999_999_999_999_999_999])
def test_a_forgiving_game_opens_again_however_much_hp_its_level_gives(extra_hp, tmp_path):
    """The second is more than a level may say, but a record of the first release can hold it."""
    setup = cave(corridor("S..E"), forgiving=True, extra_hp=extra_hp).setup
    match = Match(rules, replace(setup, level=with_forgiving_hp(setup, setup.level)))
    assert reloaded(match, tmp_path).state.hp == extra_hp + 2
