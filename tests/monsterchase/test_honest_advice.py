"""The check, the hint, the odds and the review say only what they know."""

from engine.core.grid import Grid, Tile
from engine.core.rules import Setup
from monsterchase.ai import odds, simulation
from monsterchase.ai.coach import hint
from monsterchase.ai.review import review
from monsterchase.ai.turns import at_choice
from monsterchase.game import MONSTER_CHASE
from monsterchase.levels.checks import MOST_MONSTERS, check_level
from monsterchase.rules import rules
from monsterchase.rules.moves import Walk
from tests.monsterchase.playing import chase, level, play

FIELD = (
    "P..H...H.... .H...H...H.. ...H...H.... .H...H...H.. ...H...H...E .H...H...H.. ...H...H.... S.H...H...H."
)
POCKET = "...X. .P.HX W..X. ....E"  # The heart at d2 is open only to the west.
HEART = Walk(Tile.parse("d2"))


def first_hint(puzzle):
    return hint(at_choice(rules.opening(Setup(puzzle))[0]))


def test_even_dice_never_reach_an_exit_at_an_odd_distance():
    puzzle = level(FIELD, dice=((2, 2), (4, 2)) * 6)
    (fault,) = check_level(puzzle)
    assert fault.warning and "has no solution" in fault.message
    assert first_hint(puzzle).hopeless


def test_where_the_search_gives_up_it_says_so():
    # The last round's monster reaches everywhere, which only a search of all the rounds before would show.
    puzzle = level(
        FIELD.replace("H", ".").replace("E", ".").replace("S", "W"), dice=((4, 1),) * 9 + ((1, 6),) * 6
    )
    (fault,) = check_level(puzzle)
    assert fault.warning and "could not tell" in fault.message
    assert "could not tell" in list(simulation.playtest(puzzle))[-1].words
    advice = first_hint(puzzle)
    assert "could not tell" in advice.reason and not advice.hopeless


def test_a_hint_with_no_escape_is_hopeless():
    assert hint(chase("P..W", "roll 1, roll 6, take 1", shared_dice=True).state).hopeless


def in_front_of_the_pocket(**house_rules):
    return chase(POCKET, "roll 2, roll 3, take 1", shared_dice=True, hearts_burn=True, **house_rules)


def test_a_heart_with_no_way_out_is_a_dead_end():
    state = in_front_of_the_pocket().state
    assert odds.risks(state)[HEART] == 0
    assert odds.dead_ends(state) == {HEART}
    assert hint(state).move != HEART


def test_a_hint_is_hopeless_where_only_a_dead_end_is_safe():
    state = chase("XXXXX W.PHX XXXXX", "roll 1, roll 6, take 1", shared_dice=True).state
    assert odds.risks(state)[HEART] == 0
    assert hint(state).hopeless and "dead end" in hint(state).reason


def test_it_is_no_dead_end_when_the_game_ends_there():
    assert not odds.dead_ends(in_front_of_the_pocket(rounds=1).state)


def test_the_review_names_the_dead_end():
    match = chase(
        POCKET.replace("...X.", "H..X.").replace("W..X.", "W.HX."), shared_dice=True, hearts_burn=True
    )
    play(match, "roll 2, roll 3, take 1, move d2, roll 6, roll 1, take 1, stay")
    *_, done = review(match)
    (point,) = [point for point in done.turning_points if point.played == HEART]
    assert point.after == 0 and point.reason.startswith("There was no way out of the dead end at d2.")


def test_dead_ends_are_just_the_safe_moves_that_no_dice_can_save():
    def can_survive(state, last_round):
        if rules.is_over(state) or state.round > last_round:
            return not state.position.caught
        return any(can_survive(rules.apply(state, move)[0], last_round) for move in rules.legal_moves(state))

    found = 0
    for seed in range(12):
        board = level("P.XHX.L .HA..XE X.X.AHX HX..W.H", shared_dice=True, hearts_burn=seed % 2)
        for step in simulation.play_game(board, seed, {"bot": "careful"}, 5).steps:
            if step.state.taken and (risks := odds.risks(step.state)):
                safe = [move for move in risks if not risks[move]]
                lost = {
                    move
                    for move in safe
                    if not can_survive(rules.apply(step.state, move)[0], step.state.round + 1)
                }
                assert odds.dead_ends(step.state) == lost
                found += len(lost)
    assert found


def test_too_many_monsters_are_refused_with_the_cause():
    def faults(monsters):
        letters = ("P" + "W" * monsters).ljust(1200, ".")
        grid = Grid(tuple(letters[at : at + 40] for at in range(0, 1200, 40)))
        return list(check_level(MONSTER_CHASE.level("", grid)))

    assert not faults(MOST_MONSTERS)
    for monsters in (MOST_MONSTERS + 1, 1000):
        (fault,) = faults(monsters)
        assert (
            not fault.warning and f"{monsters} monsters" in fault.message and "200 at most" in fault.message
        )
