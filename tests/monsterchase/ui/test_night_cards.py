"""The night's cards hold their words, however many monsters a path has."""

import pytest

from engine.core.run import Chapter, Plan, Run
from engine.core.words import set_language
from engine.scenes.runs.run_scene import RunScene
from engine.ui import preferences
from monsterchase.game import MONSTER_CHASE
from monsterchase.night.carried import Carried
from monsterchase.night.night import fork
from monsterchase.night.tiers import TIERS
from tests.made_up import MadeUp
from tests.running import set_out


@pytest.mark.parametrize("depth", [5, 7])
def test_nothing_is_cut_off_at_the_top_tier_in_a_long_language_and_the_largest_text(game, depth):
    game.set(preferences.TEXT_SIZE, "largest")
    set_language(MadeUp())
    set_out(game, MONSTER_CHASE)
    file, plan = game.scene.file, Plan(0, len(TIERS), "poacher")
    standing = fork(plan, Carried(3, {}, sunk=9, missed=True), depth, depth, 0)
    file.run = Run(plan, standing, (Chapter(True, {}),) * depth)
    game.app.go_home(RunScene(game.app, file))
    for offer in standing.offers:
        game.tab_to(f"offer {offer.id}")
        game.picture()
    assert game.app.canvas.cut_short == set()
