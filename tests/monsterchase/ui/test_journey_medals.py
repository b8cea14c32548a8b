"""On the journey a medal goes by the coach's game with the same dice, and none that was won is lost."""

import shutil

from engine.scenes.game_scenes import scenes_of
from engine.session.ranking import Result
from engine.storage.folders import shipped
from monsterchase.ai.coach import best_move
from monsterchase.game import MONSTER_CHASE

GATE = shipped("levels") / "monsterchase/journey/01-the-garden-gate.yaml"
SEED = 2  # Its dice are slow.


def start(game, path, seed):
    game.app.go_home(scenes_of(MONSTER_CHASE).start_level(game.app, game.app.library.file(path), seed))
    game.settle()
    return game.scene.session


def medal_shown(game, level):
    return scenes_of(MONSTER_CHASE).best(game.app, level)[1]


def test_to_play_as_the_coach_does_wins_gold_however_slow_the_dice(game):
    session = start(game, GATE, seed=SEED)
    level = session.match.setup.level
    while not session.match.is_over:
        if session.match.waits_for_die:
            session.roll("player")
        else:
            session.submit("player", best_move(session.match.state))
    assert session.match.state.round > level.medals[-1]
    assert medal_shown(game, level) == "ui/medal-gold"
    game.app.go_home(scenes_of(MONSTER_CHASE).results(game.app, session))
    game.settle()
    assert f"the coach took {session.match.state.round} rounds" in game.words


def test_a_makers_own_marks_stay_as_written(game, tmp_path):
    session = start(game, shutil.copy(GATE, tmp_path / "mine.yaml"), seed=SEED)
    assert not scenes_of(MONSTER_CHASE).standing(game.app, session.match.setup.level).marks
    assert (session.par, session.medal_level.medals) == (None, (5, 4, 3))


def test_an_older_medal_outlasts_a_table_full_of_quicker_games(game):
    level, scores = game.app.library.file(GATE).level, game.app.scores
    scores.add(Result(level, "", -4, {"round": 4}), "old.yaml")
    for number in range(12):
        scores.add(Result(level, "", -3, {"round": 3, "medal": "bronze"}), f"{number}.yaml")
    assert len(scores.table(level)) == 10
    assert medal_shown(game, level) == "ui/medal-silver"
