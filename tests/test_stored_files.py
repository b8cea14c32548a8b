"""What each release stored must open, whole, in every later one."""

import shutil
from pathlib import Path

from engine.core import dice
from engine.formats.records import read_record
from engine.ui import preferences
from engine.ui.input import intents
from tests.cavegame.playing import cave
from tests.monsterchase.playing import chase

FORMAT_1 = Path(__file__).parent / "fixtures/format-1/home"


def test_a_players_folder_of_format_1_opens_whole(launch, home):
    shutil.copytree(FORMAT_1, home)
    game = launch()
    app = game.app
    assert (app.settings[preferences.MUSIC], app.settings[preferences.PLAYER_NAME]) == ("20%", "Zoë: #1")
    assert app.controls.name(intents.STATUS) == "I"
    _, finished = read_record(home / "finished/game.yaml", app.games)
    (score,) = app.scores.table(finished.setup.level)
    assert (score.points, score.name, score.record) == (1, "Zoë: #1", "game.yaml")
    assert app.scores.tally("monsterchase")["rolled 3"] == 2
    game.choose("Continue")
    assert (len(game.scene.session.match.moves), game.scene.bots, game.scene.state.forgiving) == (
        20,
        ("blue", "green"),
        True,
    )
    assert not app.notices.showing


def test_a_seed_gives_the_dice_that_it_always_gave():
    """Saves, daily challenges and friends' codes all rest on this."""
    assert "".join(str(dice.roll(597735503, f"die {number}").number) for number in range(9)) == "333466643"
    forest, cavern = chase("O...O", "start a1"), cave("S.E J.M")
    assert forest.rules.die_due(forest.state) == "round 1 player"
    assert cavern.rules.die_due(cavern.state) == "die 0"
    forest = chase("O...O", "start a1, roll 1, move b1")
    assert forest.rules.die_due(forest.state) == "round 1 monster 0"
