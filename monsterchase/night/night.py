"""The order of the night: a path, its glade, a gift, and again, until the finale."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, takewhile
from typing import Any, ClassVar

from engine.core.generation import SeededRandom
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.run import Card, Chapter, Offer, Outcome, Plan, Run, RunRules, Standing, Stop
from engine.core.words import Message, tr_n
from monsterchase.ai.bots import played_by
from monsterchase.night import bots, words
from monsterchase.night.bosses import BOSS, BOSSES
from monsterchase.night.carried import Carried
from monsterchase.night.cast import CAST
from monsterchase.night.gifts import KITS, LIFE, LIVES_OFFERED, ON_OFFER, Gift, draw_gifts, gifts_of
from monsterchase.night.glades import Recipe, draw_glade
from monsterchase.night.keepsakes import IN_A_NIGHT, KEEPSAKES, MOST_CARRIED, bent
from monsterchase.night.openings import fair_seed
from monsterchase.night.paths import (
    FINALE_THEME,
    ORCHARD,
    STAGES,
    at_tier,
    detour,
    is_frosty,
    night_forks,
    path_recipe,
)
from monsterchase.night.set_pieces import SET_PIECES
from monsterchase.night.tiers import TIERS, OnTop
from monsterchase.rules import events
from monsterchase.rules.events import Event
from monsterchase.rules.level_keys import CHARMS
from monsterchase.rules.monsters import BY_NAME, MonsterKind
from monsterchase.rules.state import Ending, State

GLADE_POINTS, HARD_PATH_POINTS, SINKING_POINTS, LIFE_POINTS = 10, 5, 2, 10
SCORING = Message(
    "A glade scores {glade}, a hard path {hard} more, a sinking {sinking}, and each life left at dawn {life}."
)


class LongNight(RunRules):
    title = Message("The Long Night")
    tagline = Message("Eight glades, three lives, and a die that you build as you go.")
    tiers = (*(tier.adds for tier in TIERS[:2]), *(OnTop(tier.adds) for tier in TIERS[2:]))
    kits: ClassVar = {
        name: Card(kit.name, kit.meaning, words.kit_sprites(kit.faces)) for name, kit in KITS.items()
    }
    bots = ("coach", "greedy")

    def opening(self, plan: Plan) -> Standing:
        kit = KITS[plan.kit]
        return fork(
            plan, Carried(kit.lives - TIERS[plan.tier - 1].fewer_lives, kit.faces), depth=0, played=0, score=0
        )

    def after_choice(self, run: Run, offer: Offer) -> Standing:
        carried, score = Carried.of(run.standing.carried), run.standing.score
        if offer.level:
            seeds = (
                run.plan.seed_for(f"dice {len(run.chapters)} {again}") for again in count()
            )  # In English.
            due = Setup(offer.level, seed=fair_seed(offer.level, seeds.__next__))
            return Standing(carried._replace(path=offer.facts).facts, score, due=due)
        return fork(run.plan, carried.given(Gift.parse(offer.id)), run.depth, len(run.chapters), score)

    def chapter(self, match: Match[State, Event]) -> Chapter:
        state = match.state
        captures = (event for event in match.events() if isinstance(event, events.LifeLost | events.Caught))
        facts = {
            "ending": _ending(match.steps[-1].events[-1]),
            "rounds": state.round,
            "sunk": len(state.sunk),
            "captors": [_known_as(state.roster[capture.monster]) for capture in captures],
        }
        return Chapter(state.result is Ending.WON, facts)

    def after_level(self, run: Run, match: Match[State, Event]) -> Standing:
        before, (won, facts) = Carried.of(run.standing.carried), run.chapters[-1]
        carried = before._replace(
            lives=match.state.lives - (facts["ending"] == "late"),
            captors=(*before.captors, *facts["captors"]),
            path={},
        ).having_sunk(facts["sunk"])
        score = run.standing.score + SINKING_POINTS * facts["sunk"]
        if not carried.lives:
            return Standing(carried.facts, score, outcome=Outcome.LOST)
        if not won:
            tries = len(list(takewhile(lambda chapter: not chapter.won, reversed(run.chapters))))
            return fork(run.plan, carried, run.depth, len(run.chapters), score, is_detour=tries % 2 == 1)
        score += GLADE_POINTS + HARD_PATH_POINTS * before.path.get("hard", False)
        if run.depth > len(STAGES):
            return Standing(carried.facts, score + LIFE_POINTS * carried.lives, outcome=Outcome.WON)
        if is_frosty(TIERS[run.plan.tier - 1], run.depth):
            carried = carried._replace(faces=dict(sorted(carried.faces.items())[:-1]))
        gifts = gifts_of(before.path, carried.lives)
        carried = carried._replace(offered=(*carried.offered, *gifts))
        return Standing(carried.facts, score, offers=tuple(map(Offer, gifts)))

    def road(self, plan: Plan) -> Sequence[Stop]:
        return [
            Stop(words.PLACES[theme], theme) for theme in (*(stage.theme for stage in STAGES), FINALE_THEME)
        ]

    def headline(self, run: Run) -> str:
        return words.headline(run)

    def card(self, run: Run, offer: Offer) -> Card:
        if offer.level:
            return words.path_card(offer, offer.level, Carried.of(run.standing.carried))
        card = words.gift_card(Gift.parse(offer.id), Carried.of(run.standing.carried))
        return card._replace(detail=words.what_comes_next(_forks(run.plan)[run.depth]))

    def belongings(self, run: Run) -> Sequence[Card]:
        scoring = SCORING(glade=GLADE_POINTS, hard=HARD_PATH_POINTS, sinking=SINKING_POINTS, life=LIFE_POINTS)
        score = Card(self.score_text(run.standing.score), scoring)
        return [*words.belongings(Carried.of(run.standing.carried)), *words.hardships(run.plan.tier), score]

    def recount(self, chapter: Chapter) -> str:
        return words.recount(chapter)

    def score_text(self, score: int) -> str:
        return tr_n("{count} point", "{count} points", score)

    def bot_choice(self, run: Run, bot: str) -> Offer:
        return bots.choice(run, bot)

    def bot_match(self, setup: Setup, bot: str) -> Match[Any, Any]:
        return played_by(bot, setup.level, setup.seed)


def _luck(plan: Plan, purpose: str, played: int) -> SeededRandom:
    return SeededRandom(plan.seed, f"{purpose} {played}")


def _forks(plan: Plan) -> list[tuple[str, str]]:
    return night_forks(_luck(plan, "forks", 0))


def fork(
    plan: Plan, carried: Carried, depth: int, played: int, score: int, is_detour: bool = False
) -> Standing:
    forks = _forks(plan)
    keys = detour(_luck(plan, "detour", played), forks, depth) if is_detour else forks[depth]
    if depth < len(STAGES):
        return Standing(carried.facts, score, offers=tuple(_paths(plan, carried, keys, depth, played)))
    return Standing(carried.facts, score, offers=tuple(_finales(plan, carried, keys, played)))


def _paths(plan: Plan, carried: Carried, keys: tuple[str, str], depth: int, played: int) -> Iterator[Offer]:
    """Friends with one seed meet the same set pieces, whatever they carry."""
    tier = TIERS[plan.tier - 1]
    stage = STAGES[depth]._replace(joiners=STAGES[depth].joiners + tier.joiners * (depth >= ORCHARD))
    keepsakes = _keepsakes(plan, carried, played)
    needs_life = carried.lives == 1 and carried.offered.count(LIFE.id) < LIVES_OFFERED
    for number, (key, is_hard) in enumerate(zip(keys, (not tier.has_quiet_path, True), strict=True)):
        piece, rng = SET_PIECES[key], _luck(plan, key, played)
        recipe = at_tier(path_recipe(piece, stage, is_hard), tier, carried, depth)
        level = _glade(rng, recipe, piece.theme or stage.theme, carried)
        charms = draw_gifts(rng, carried.faces, carried.offered, is_hard=is_hard, is_late=depth >= ORCHARD)
        others = keepsakes[number : number + 1] + [LIFE.id] * (needs_life and not is_hard)
        gifts = [gift.id for gift in charms[: ON_OFFER - len(others)]] + others
        facts = {"glade": key, "hard": is_hard, "gifts": gifts, "settled": True}
        yield Offer(key, facts, replace(level, name=piece.name(), description=words.twist(piece, carried)))


def _keepsakes(plan: Plan, carried: Carried, played: int) -> list[str]:
    """Those of tonight's that are still to be had, the least offered first."""
    if len(carried.keepsakes) >= MOST_CARRIED:
        return []
    tonight = _luck(plan, "keepsakes", 0).shuffled(KEEPSAKES)[:IN_A_NIGHT]
    left = _luck(plan, "keepsake", played).shuffled(key for key in tonight if key not in carried.keepsakes)
    return sorted(left, key=carried.offered.count)


def _finales(plan: Plan, carried: Carried, keys: tuple[str, str], played: int) -> Iterator[Offer]:
    for key in keys:
        boss, facts = BOSSES[key], {"glade": key, "boss": key}
        recipe = at_tier(boss.lair(carried.sunk), TIERS[plan.tier - 1], carried, len(STAGES))
        level = _glade(_luck(plan, key, played), recipe, FINALE_THEME, carried)
        yield Offer(key, facts, replace(level, name=boss.name(), description=boss.boast()))


def _glade(rng: SeededRandom, recipe: Recipe, theme: str, carried: Carried) -> Level:
    level = draw_glade(rng, bent(recipe, carried.keepsakes), theme)
    return CHARMS.put(replace(level, rules={**level.rules, "lives": carried.lives}), carried.die)


def _known_as(kind: MonsterKind) -> str:
    """A boss's key, or the letter of one of the cast or of a usual kind."""
    if kind.letter == BOSS:
        return next(key for key, boss in BOSSES.items() if boss.row["like"] == kind.name)
    return kind.letter if kind.letter in CAST else BY_NAME[kind.name].letter


def _ending(last: Event) -> str:
    match last:
        case events.Won(by_exit=True):
            return "exit"
        case events.Won(by_sinking=by_sinking):
            return "sunk" if by_sinking else "lasted"
    return "late" if isinstance(last, events.OutOfTime) else "caught"


LONG_NIGHT = LongNight()
