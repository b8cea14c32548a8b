"""The order of the night: a path, its glade, a gift, its face, and again, until the finale."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, ClassVar

from engine.core.generation import SeededRandom
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.run import Card, Chapter, Offer, Outcome, Plan, Run, RunRules, Standing, Stop
from engine.core.words import Message, tr, tr_n
from monsterchase.night import bots, words
from monsterchase.night.bosses import BOSSES
from monsterchase.night.carried import Carried
from monsterchase.night.cast import CAST
from monsterchase.night.feats import Feat, Status
from monsterchase.night.gifts import KITS, LIFE, LIVES, Gift, draw_gifts, gifts_of
from monsterchase.night.glades import BOSS, Recipe, draw_glade
from monsterchase.night.keepsakes import CUP, KEEPSAKES, TWINS, bent, twinned
from monsterchase.night.openings import fair_seed
from monsterchase.night.paths import (
    FINALE_THEME,
    STAGES,
    Path,
    at_tier,
    finalists,
    is_frosty,
    night_forks,
    night_glades,
    path_recipe,
)
from monsterchase.night.tiers import TIERS, OnTop
from monsterchase.rules import events
from monsterchase.rules.events import Event
from monsterchase.rules.level_keys import CHARMS
from monsterchase.rules.monsters import BY_NAME, MonsterKind
from monsterchase.rules.state import Ending, State

GLADE_POINTS, DARING_POINTS, SINKING_POINTS, LIFE_POINTS = 10, 5, 2, 10
LIVES_OFFERED = 3  # As prizes in one night, and only to a player who has lost one.
SEEDS_TRIED = 60
SCORING = Message(
    "A glade scores {glade}, a hard path or a feat {hard} more, a sinking {sinking}, and each life left at dawn {life}."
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
        lives = kit.lives - TIERS[plan.tier - 1].fewer_lives
        return fork(plan, Carried(lives, kit.faces), depth=0, played=0, score=0)

    def new_seed(self, draw: Callable[[], int], earlier: Sequence[int]) -> int:
        def sights(seed: int) -> list[tuple[str, ...]]:
            return [*night_glades(seed), tuple(sorted(finalists(seed)))]

        seen = Counter(sight for seed in earlier[-2:] for sight in sights(seed))
        seeds = (draw() for _ in range(SEEDS_TRIED if seen else 1))
        return min(seeds, key=lambda seed: sum(seen[sight] for sight in sights(seed)))

    def after_choice(self, run: Run, offer: Offer) -> Standing:
        carried, score = Carried.of(run.standing.carried), run.standing.score
        if offer.level:
            seeds = (
                run.plan.seed_for(f"dice {len(run.chapters)} {again}") for again in count()
            )  # In English.
            due = Setup(offer.level, seed=fair_seed(offer.level, seeds.__next__))
            return Standing(carried._replace(path=offer.facts).facts, score, due=due)
        if offer.id == words.BACK:
            return Standing(carried.facts, score, offers=tuple(map(Offer, offer.facts["gifts"])))
        gift = Gift.parse(offer.id)
        if gift.needs_a_face:
            faces = tuple(Offer(each.id, {"placing": True}) for each in gift.choices(carried.faces))
            back = Offer(words.BACK, {"gifts": [each.id for each in run.standing.offers]})
            return Standing(carried.facts, score, offers=(*faces, back))
        return fork(run.plan, carried.given(gift), run.depth, len(run.chapters), score)

    def finish_level(self, run: Run, match: Match[State, Event]) -> Run:
        """Its chapter tells of the feat and the cup too, which the match knows nothing of."""
        won, facts = self.chapter(match)
        before = Carried.of(run.standing.carried)._replace(lives=_lives_left(match))
        if before.having_sunk(facts["sunk"]).lives > before.lives:
            facts = {**facts, "cup": True}
        if feat := Feat.of(before.path):
            is_done = feat.progress(match).status is Status.DONE
            facts = {**facts, "feat": feat.key, "prize": feat.prize if is_done else ""}
        run = replace(run, chapters=(*run.chapters, Chapter(won, facts)))
        return replace(run, standing=self.after_level(run, match))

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
            lives=_lives_left(match),
            path={},
            missed=facts.get("prize") == "",
        ).having_sunk(facts["sunk"])
        score = run.standing.score + SINKING_POINTS * facts["sunk"]
        if not carried.lives:
            return Standing(carried.facts, score, outcome=Outcome.LOST)
        if not won:
            return fork(run.plan, carried, run.depth, len(run.chapters), score, is_detour=True)
        score += GLADE_POINTS + DARING_POINTS * before.path.get("hard", False)
        if facts.get("prize"):
            carried, score = carried.given(Gift.parse(facts["prize"])), score + DARING_POINTS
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
        if offer.id == words.BACK:
            return Card(tr("Other gifts"), tr("Go back to the gifts."))
        card = words.gift_card(Gift.parse(offer.id), Carried.of(run.standing.carried))
        return card._replace(detail=f"{card.detail} {words.what_comes_next(_next_glades(run))}".strip())

    def belongings(self, run: Run) -> Sequence[Card]:
        scoring = SCORING(glade=GLADE_POINTS, hard=DARING_POINTS, sinking=SINKING_POINTS, life=LIFE_POINTS)
        score = Card(self.score_text(run.standing.score), scoring)
        return [*words.belongings(Carried.of(run.standing.carried)), *words.hardships(run.plan.tier), score]

    def recount(self, chapter: Chapter) -> str:
        return words.recount(chapter)

    def score_text(self, score: int) -> str:
        return tr_n("{count} point", "{count} points", score)

    def bot_choice(self, run: Run, bot: str) -> Offer:
        return bots.choice(run, bot)

    def bot_match(self, setup: Setup, bot: str) -> Match[Any, Any]:
        return bots.played(setup, bot, None)

    def bot_level(self, run: Run, setup: Setup, bot: str) -> Match[Any, Any]:
        return bots.played(setup, bot, Feat.of(Carried.of(run.standing.carried).path))


def _luck(plan: Plan, purpose: str, played: int) -> SeededRandom:
    return SeededRandom(plan.seed, f"{purpose} {played}")


def _next_glades(run: Run) -> list[tuple[Message, str]]:
    """Their names and goals."""
    if run.depth < len(STAGES):
        return [(path.name, path.goal) for path in night_forks(run.plan.seed)[run.depth]]
    return [(BOSSES[key].name, BOSSES[key].recipe.goal) for key in finalists(run.plan.seed)]


def fork(
    plan: Plan, carried: Carried, depth: int, played: int, score: int, is_detour: bool = False
) -> Standing:
    """Friends with one seed meet the same glades, whatever they carry. One who was too late meets others."""
    attempt = played * is_detour
    if depth == len(STAGES):
        return Standing(
            carried.facts, score, offers=tuple(_finales(plan, carried, finalists(plan.seed, attempt), played))
        )
    prizes = _prizes(plan, carried, depth, played)
    offers = tuple(
        _paths(plan, carried, zip(night_forks(plan.seed, attempt)[depth], prizes, strict=True), depth, played)
    )
    return Standing(carried._replace(offered=(*carried.offered, *prizes)).facts, score, offers=offers)


def _paths(
    plan: Plan, carried: Carried, paths: Iterable[tuple[Path, str]], depth: int, played: int
) -> Iterator[Offer]:
    tier, stage = TIERS[plan.tier - 1], STAGES[depth]
    for is_hard, (path, prize) in zip((False, True), paths, strict=True):
        recipe = at_tier(path_recipe(path, stage, is_hard), tier, carried.missed, depth)
        level = _glade(_luck(plan, path.pair, played), recipe, stage.theme, carried)
        gifts = draw_gifts(_luck(plan, "gifts", played), carried.faces, carried.offered, is_hard)
        facts = {
            "pair": path.pair,
            "goal": path.goal,
            "hard": is_hard,
            "gifts": [gift.id for gift in gifts[: len(gifts) - tier.fewer_gifts]],
            "settled": True,
            "feat": Feat(path.feat, path.needs, prize)._asdict(),
        }
        twist = words.twist(path.pair, carried)
        yield Offer(path.pair, facts, replace(level, name=path.name(), description=twist))


def _prizes(plan: Plan, carried: Carried, depth: int, played: int) -> list[str]:
    """For the two feats: the keepsakes that were offered least, or one of them and a life."""
    rng = _luck(plan, "prizes", played)
    keys = (key for key in rng.shuffled(KEEPSAKES) if KEEPSAKES[key].is_prize)
    is_idle = {TWINS: twinned(carried.faces) == carried.faces, CUP: depth == len(STAGES) - 1}
    left = (key for key in keys if key not in carried.keepsakes)
    prizes = sorted(left, key=lambda key: (is_idle.get(key, False), carried.offered.count(key)))
    has_spare = TIERS[plan.tier - 1].has_spare_lives and carried.offered.count(LIFE.id) < LIVES_OFFERED
    if has_spare and carried.lives < LIVES:
        prizes.insert(0, LIFE.id)
    return rng.shuffled(prizes[:2])


def _finales(plan: Plan, carried: Carried, keys: Sequence[str], played: int) -> Iterator[Offer]:
    for key in keys:
        boss, facts = BOSSES[key], {"glade": key, "boss": key}
        recipe = at_tier(boss.lair(carried.sunk), TIERS[plan.tier - 1], carried.missed, len(STAGES))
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


def _lives_left(match: Match[State, Event]) -> int:
    return match.state.lives - isinstance(match.steps[-1].events[-1], events.OutOfTime)


def _ending(last: Event) -> str:
    match last:
        case events.Won(by_exit=True):
            return "exit"
        case events.Won(by_sinking=by_sinking):
            return "sunk" if by_sinking else "lasted"
    return "late" if isinstance(last, events.OutOfTime) else "caught"


LONG_NIGHT = LongNight()
