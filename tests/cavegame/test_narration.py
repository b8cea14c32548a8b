"""What is heard in the cave: it gives nothing away, and it is brief."""

import pytest

from cavegame.rules import events
from cavegame.rules.events import told_to_team
from cavegame.seat import narration, notices
from cavegame.team.view import team_view
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.team_board import TeamBoardView
from engine.core.grid import Tile
from engine.ui import preferences
from tests.cavegame.playing import cave, corridor
from tests.cavegame.twins import twin_games


def overheard(game, match, bots=(), board_view=None):
    """Every sentence, sound, rumble and pause, in order."""
    app, heard = game.app, []
    app.speech.say = lambda text, always=False: heard.append(("words", text))
    app.audio.play = lambda name, pan=0, pitch=1, volume=1: heard.append(("sound", name, pan, pitch, volume))
    app.rumble = lambda rumble, pad=None: heard.append(("rumble", rumble))
    opening, *steps = match.steps
    board_view = board_view or TeamBoardView(app, team_view(opening.events), bots)
    for step in steps:
        for beat in board_view.present(step.events):
            beat.show(1)
            heard.append(("pause", beat.seconds))
    view = board_view.view
    heard += [("words", board_view.explain(Tile(row, column))) for row in range(9) for column in range(12)]
    return [*heard, ("words", str(narration.team(view, view.start)))]


@pytest.mark.parametrize("seed", range(6))
def test_twin_games_sound_the_same(game, seed):
    one, other = twin_games(seed)
    bots = [player.color for player in one.state.players][1 :: 1 + seed % 2]
    game.set(preferences.DETAIL, ("full", "brief")[seed % 3 == 2])
    heard = overheard(game, one, bots)
    assert heard == overheard(game, other, bots)
    assert {"words", "sound", "rumble", "pause"} == {each[0] for each in heard}


def test_the_dungeon_masters_view_of_twins_does_differ(game):
    """So the test above can tell."""
    one, other = (
        overheard(
            game,
            match,
            board_view=FullBoardView(game.app, team_view(match.steps[0].events), match.steps[0].state),
        )
        for match in twin_games(0)
    )
    assert one != other


def test_a_feel_is_heard_on_its_own_side_and_at_its_own_height(game):
    match = cave("X.XE .S.. X.XJ XXM.", "roll 4, feel c2, feel a2, feel b1, feel b3")
    east, west, north, south = (each[2:] for each in overheard(game, match) if each[1] == "cavegame/stone")
    assert west[0] < 0 < east[0]
    assert north[0] == south[0] == 0
    assert south[1] < east[1] == west[1] < north[1]


def last_feel(moves, **options):
    match = cave(corridor("S.^.E"), moves, extra_hp=1)
    happened = told_to_team(match.events())
    upto = max(at for at, event in enumerate(happened) if isinstance(event, events.Felt))
    return notices.tell(happened[upto], team_view(happened[: upto + 1]), **options)


def test_a_feel_tells_the_texture_the_open_sides_and_the_feels_left():
    words = str(last_feel("roll 3, feel b1"))
    assert all(part in words for part in ("stone", "east and west", "2 feels"))


def test_brief_narration_leaves_out_stone_but_never_a_trap():
    assert not last_feel("roll 3, feel b1").brief
    assert "spikes" in str(last_feel("roll 3, feel b1, feel c1").brief)


def test_a_computer_teammate_reports_only_what_matters():
    assert not last_feel("roll 3, feel b1", bots=["red"])
    assert "spikes" in str(last_feel("roll 3, feel b1, feel c1", bots=["red"]))


def test_a_route_is_told_a_straight_stretch_at_a_time():
    route = narration.directions(map(Tile.parse, ["a1", "b1", "c1", "c2"]))
    assert str(route) == "Go 2 steps to the east. Go one step to the south."
