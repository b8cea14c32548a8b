"""How the bots get through a night. The coach goes by rules of thumb and tries for feats; `greedy` does neither."""

from collections.abc import Iterator

from engine.core.generation import SeededRandom
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.run import Offer, Run
from monsterchase.ai.bots import played_by
from monsterchase.ai.coach import best_move
from monsterchase.ai.planning import planner
from monsterchase.ai.turns import Turn, turns
from monsterchase.night.carried import Carried
from monsterchase.night.feats import Feat, Round, Status, rounds_of
from monsterchase.night.gifts import LIVES, Gift
from monsterchase.night.words import BACK
from monsterchase.rules import rules
from monsterchase.rules.charms import DASH, DECOY, HUSH, LEAP, SLANT, SNARE, SPARK, TRIP, WARD
from monsterchase.rules.events import Event
from monsterchase.rules.state import Phase, State

WORTH = {
    DECOY: 10,
    WARD: 10,
    TRIP: 8,
    SLANT: 8,
    DASH: 7,
    SPARK: 5,
    SNARE: 4,
    HUSH: 3,
    LEAP: 3,
}  # On one face.
DARING = {1: 0.92, 2: 0.85}  # By its lives: for a feat, the coach takes a turn worth this share of its best.
MOST_DARING = 0.78


def choice(run: Run, bot: str) -> Offer:
    offers = [offer for offer in run.standing.offers if offer.id != BACK]
    carried = Carried.of(run.standing.carried)
    if bot == "greedy":
        return SeededRandom(run.plan.seed, f"greedy {len(run.chapters)}").pick(offers)  # In English: a seed.
    if offers[0].level:
        return offers[-1] if carried.lives >= LIVES else offers[0]
    return max(offers, key=lambda offer: _worth(Gift.parse(offer.id), carried))


def _worth(gift: Gift, carried: Carried) -> tuple[int, int, tuple[int, ...]]:
    """Lives first, then charms, and then a high face."""
    if gift.needs_a_face:
        return max(_worth(each, carried) for each in gift.choices(carried.faces))
    after = carried.given(gift)
    return after.lives, sum(WORTH[charm] for worn in after.die.values() for charm in worn), gift.faces


def played(setup: Setup, bot: str, feat: Feat | None) -> Match[State, Event]:
    if bot != "coach" or not feat:
        return played_by(bot, setup.level, setup.seed)
    match = Match(rules, setup)
    while not match.is_over:
        if match.waits_for_die:
            match.play(match.next_roll())
        elif match.state.phase is Phase.TAKE and feat.progress(match).status is Status.UNDER_WAY:
            _play(match, _daring_turn(match, feat))
        else:
            match.play(best_move(match.state))
    return match


def gains(match: Match[State, Event], feat: Feat) -> Iterator[tuple[Turn, int]]:
    """Each safe turn, and where it leaves the feat's count."""
    state, before = match.state, list(rounds_of(match))
    for turn in turns(state):
        if not turn.risk:
            yield turn, feat.so_far([*before, Round.of(turn.odds.state, turn.after)], state.board)


def _daring_turn(match: Match[State, Event], feat: Feat) -> Turn:
    best, safe = planner.best_turn(match.state), list(gains(match, feat))
    most = max((gain for _, gain in safe), default=0)
    daring = [turn for turn, gain in safe if gain == most]
    if not daring or any((turn.odds.state, turn.after) == (best.odds.state, best.after) for turn in daring):
        return best
    bold = planner.best_of(match.state, daring)
    usual, risked = planner.turn_worths((best, bold))
    return bold if risked >= DARING.get(match.state.lives, MOST_DARING) * usual else best


def _play(match: Match[State, Event], turn: Turn) -> None:
    match.play(turn.first_move(match.state))
    while match.state.phase in (Phase.MOVE, Phase.DASH):
        ways = sorted(turns(match.state), key=lambda way: (way.end != turn.end, way.after != turn.after))
        match.play(ways[0].step)
