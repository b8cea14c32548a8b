import pytest

from monsterchase.ai import simulation
from monsterchase.ai.odds import risks
from tests.monsterchase.playing import chase, level

ROWS = "O.H...H ..XA... H...H.. ..H...O"
SANCTUARY = "HHHX HOHO HHHX"


@pytest.mark.parametrize("bot", simulation.FLAGS[0].choices)
def test_one_seed_gives_one_game(bot):
    games = [simulation.play_game(level(ROWS), seed, {"bot": bot}, 6).moves for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


def test_the_careful_bot_always_takes_the_least_risk():
    for seed in range(10):
        match = simulation.play_game(level(ROWS), seed, {"bot": "careful"}, 20)
        for step, move in zip(match.steps, match.moves, strict=False):
            if risk := risks(step.state):
                assert risk[move] == min(risk.values())


def test_a_game_stops_when_its_last_round_is_scored():
    match = simulation.play_game(level(SANCTUARY), 0, {"bot": "coach"}, 7)
    assert (match.is_over, match.state.round, match.state.score) == (False, 8, 9)


def test_the_tally_gives_the_share_that_survived_each_round():
    caught = chase("O......O", "start a1, roll 1, move b1, roll 6")
    lasted = chase("O......O", "start a1, roll 2, move a1, roll 1, roll 2, move a1, roll 1")
    assert simulation.tally(iter([caught, lasted])) == {"mean_score": 1, "survived": [0.5, 0.5], "won": 0}
    assert simulation.tally([caught]) == {"mean_score": 0, "survived": [0], "won": 0}


def test_a_playtest_tells_a_hopeless_board():
    verdicts = list(simulation.playtest(level("O..O")))
    assert verdicts[-1].words.startswith("Brutal") and verdicts[-1].progress == 1 > verdicts[-2].progress
    assert "More hearts" in verdicts[-1].advice and sum(verdicts[-1].danger.values()) == pytest.approx(1)


def test_a_playtest_tells_when_the_player_can_live_for_ever():
    verdict = next(each for each in simulation.playtest(level(SANCTUARY)) if each.progress)
    assert verdict.words.startswith("Endless") and "fewer hearts" in verdict.advice
