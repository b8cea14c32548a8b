"""The players hear the monster, no finer than the table, and the monster hears them."""

from collections import defaultdict
from dataclasses import replace

import pytest

from cavegame.ai.dm import monster_move
from cavegame.options import Temper
from cavegame.rules import events
from cavegame.rules.moves import Prowl
from cavegame.rules.sounds import Sound
from cavegame.session import DM, CaveSession
from cavegame.team.view import TEAM, team_view
from engine.core.grid import EAST, SOUTH, WEST, Tile
from engine.core.match import Match, Step
from engine.core.paths import distances
from tests.cavegame.bots.playing import shipped
from tests.cavegame.playing import cave, corridor, only, play, plight

A_STEP = "roll 1, feel b1, move b1"


def gallery(steps):
    """After a step of the player's and one of the monster's towards them, they are so far apart."""
    row = f"S{'.' * (steps + 1)}M.E"
    return f"{row} {'J'.ljust(len(row), 'X')}"


def after_a_round(steps, party="clairvoyant", **options):
    turns = ", ".join([A_STEP] * len(party.split()))
    moves = f"{turns}, roll 1, monster {Tile(0, steps + 1)}"
    return cave(gallery(steps), moves, party=party, **{"hearing": True} | options)


def heard(match):
    return [(each.sound, each.side) for each in team_view(match.events()).heard]


@pytest.mark.parametrize(
    ("steps", "sound", "side"),
    [
        *((steps, Sound.BREATH, EAST) for steps in (1, 2)),
        *((steps, Sound.FOOTSTEPS, EAST) for steps in (3, 6)),
        *((steps, Sound.RUMBLE, None) for steps in (7, 12)),
        (13, Sound.SILENCE, None),
    ],
)
def test_the_table(steps, sound, side):
    assert heard(after_a_round(steps)) == [(sound, side)]


def test_fur_brushes_a_player_whom_it_passes():
    assert heard(cave(gallery(1), f"{A_STEP}, roll 3, monster a1", hearing=True)) == [(Sound.FUR, None)]


def test_sound_goes_along_the_passages_and_not_through_rock():
    match = cave("S.X.M J.X.X X...E", f"{A_STEP}, roll 1, monster d1", hearing=True)
    assert heard(match) == [(Sound.FOOTSTEPS, SOUTH)]


def test_after_a_capture_it_is_heard_from_its_lair():
    match = cave("S.M.E XXXXJ", f"{A_STEP}, roll 1, monster b1", hearing=True)
    assert only(events.Heard, match.events()) == [events.Heard("red", Tile(1, 4), Sound.FOOTSTEPS, (0, -1))]


def test_what_was_heard_stays_until_the_monster_moves_again():
    match = after_a_round(2)
    play(match, "roll 1, feel c1, move c1, roll 3")
    assert heard(match) == [(Sound.BREATH, EAST)]
    play(match, "monster a1")
    assert heard(match) == [(Sound.FUR, None)]
    play(match, "roll 1, feel d1, move d1, roll 1, monster b1")
    assert heard(match) == [(Sound.BREATH, WEST)]


def test_by_the_book_nothing_is_heard():
    match = after_a_round(2, hearing=False)
    play(match, "roll 3, feel c1, feel a1")
    assert not team_view(match.events()).next_feel_is_loud
    play(match, "feel a2")
    assert not only(events.Heard | events.MadeNoise | events.MonsterListened, match.events())


def test_the_third_feel_is_loud_and_the_player_knows_beforehand():
    match = cave(corridor("S.....E"), "roll 4", hearing=True)
    for tile, is_loud in (("b1", False), ("c1", False), ("d1", True), ("e1", True)):
        assert team_view(match.events()).next_feel_is_loud is is_loud
        assert bool(only(events.MadeNoise, play(match, f"feel {tile}"))) is is_loud
    assert not team_view(match.events()).next_feel_is_loud


@pytest.mark.parametrize(("steps", "feels", "noises"), [(5, 2, ""), (13, 3, "d1"), (14, 3, "")])
def test_the_dm_is_told_the_noises_within_earshot(steps, feels, noises):
    felt = ", ".join(f"feel {tile}1" for tile in "bcd"[:feels])
    session = CaveSession(cave(gallery(steps), f"roll 3, {felt}, move b1", hearing=True))
    (listened,) = only(events.MonsterListened, session.history(DM))
    assert " ".join(str(noise.tile) for noise in listened.noises) == noises
    assert not only(events.MonsterListened, session.history(TEAM))


@pytest.mark.parametrize(
    ("rows", "moves", "ends"),
    [
        ("S.....M.E JXXXXXXXX", "roll 3, feel b1, feel c1, move c1", {"f1", "h1"}),
        ("S.....M.E JXXXXXXXX", "roll 3, feel b1, feel c1, feel d1, move c1", {"f1"}),
        (f"SR{'.' * 20}M.E J{'X' * 24} E{'X' * 24}", "roll 1, feel b1", {"v1"}),
    ],
)
def test_the_hunting_monster_follows_only_noise(rows, moves, ends):
    games = (cave(rows, f"{moves}, roll 1", hearing=True, seed=seed) for seed in range(20))
    assert {str(monster_move(game, Temper.HUNTING).tile) for game in games} == ends


def test_in_silence_it_goes_back_to_its_own_ground():
    moves = f"{A_STEP}, roll 6, monster i1, roll 1, feel a1, move a1, roll 2"
    games = (cave(gallery(12), moves, hearing=True, seed=seed) for seed in range(20))
    assert {str(monster_move(game, Temper.HUNTING).tile) for game in games} == {"k1"}


@pytest.mark.parametrize(("steps", "is_asked"), [(6, True), (7, False), (13, False)])
def test_stopping_the_monster_is_offered_only_with_something_to_go_on(steps, is_asked):
    match = after_a_round(steps, "clairvoyant beartrap")
    play(match, "roll 1, feel c1, move c1, roll 1, feel c1, move c1, roll 6")
    assert CaveSession(match).awaiting() == ({"blue"} if is_asked else set())


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("rules", ["book", "forgiving"])
def test_twins_whose_monsters_sound_the_same_are_the_same_to_every_seat(rules, private):
    """The monster starts from each tile in turn. The table is worked out here afresh, from true positions."""
    grid = shipped("ring").grid
    game = cave(str(grid), party="clairvoyant beartrap", hearing=True)
    setup, moves = replace(game.setup, options={"hearing": "yes", "rules": rules}), game.moves
    game = Match(game.rules, setup)
    for move in moves:
        game.play(move)
    for _ in range(2):
        game.play("roll 1")
        feel = next(move for move in reversed(game.legal_moves()) if move.verb == "feel")
        play(game, f"{feel}, move {feel.tile}")
    places = [player.at for player in game.state.players]
    twins = defaultdict(list)
    for start in (tile for tile in grid.find(".") if tile not in places):
        for end, walk in game.state.cave.monster_walks(start, 3).items():
            if end not in places:
                twin = game.branch(len(game.moves))
                twin.steps[-1] = Step(game.state._replace(monster=start), twin.steps[-1].events)
                twins[tuple(by_the_table(grid, at, walk) for at in places)].append(known(twin, end, private))
    assert {sound for table in twins for sound, _ in table} == {"fur", 2, 6, 12, None}
    assert max(map(len, twins.values())) > 10
    for alike in twins.values():
        assert all(each == alike[0] for each in alike)


def by_the_table(grid, at, walk):
    if at in walk:
        return "fur", None
    away = distances([walk[-1]], grid.open_neighbours)
    within = next((most for most in (2, 6, 12) if away[at] <= most), None)
    return within, min(grid.open_neighbours(at), key=away.get) if within in (2, 6) else None


def known(twin, end, private):
    session = CaveSession(twin)
    session.private_senses = private
    twin.play("roll 3")
    awaited = session.awaiting()
    twin.play(Prowl(end))
    return awaited, [(session.history(seat), session.view(seat)) for seat in ("red", "blue", TEAM)]


@pytest.mark.parametrize(("time", "hp"), [("", 1), ("time 2700,", 1)])
def test_with_the_house_rule_a_capture_hurts_once(time, hp):
    match = cave("S.M.E JXXXX", f"{time}{A_STEP}, roll 1, monster b1", capture_hurts=True, extra_hp=2)
    assert (match.state.hp, plight(match)) == (hp, "jail a2")


def test_with_the_house_rule_a_capture_can_put_a_player_out():
    assert plight(cave("S.M.E JXXXX", f"{A_STEP}, roll 1, monster b1", capture_hurts=True)) == "out"
