"""The Descent as the engine's run: a cave, then a stair where the party climbs out or goes deeper."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from cavegame import simulation
from cavegame.descent.carried import Carried, Explorer, belongings, gift_card, gifts, token_stair, with_gift
from cavegame.descent.caves import DEPTHS, TIERS, cave_at, entering, twists, worth
from cavegame.options import HEARING, UNHEEDED, Temper
from cavegame.rules import events, rules, stalking
from cavegame.rules.party import COLORS, Ability
from cavegame.rules.phases import Ending
from cavegame.rules.state import State
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.run import Card, Chapter, Offer, Outcome, Plan, Run, RunRules, Standing, Stop
from engine.core.words import Message, tr, tr_in, tr_n

CLIMB_OUT = "out"
LOST_WAGER = "lost wager"  # A fact of that offer: the cave above paid nothing.
_SEEDS_TRIED = 100
PARTIES = {  # The Clairvoyant comes first.
    "two": (Ability.CLAIRVOYANT, Ability.BEARTRAP),
    "one": (Ability.CLAIRVOYANT,),
    "three": (Ability.CLAIRVOYANT, Ability.BEARTRAP, Ability.TOOLKIT),
    "four": (Ability.CLAIRVOYANT, Ability.BEARTRAP, Ability.TOOLKIT, Ability.FLASHBANG),
}
_KIT_WORDS = {
    "two": (Message("Two explorers"), Message("Lead both, or take one each.")),
    "one": (Message("One explorer"), Message("Nobody pulls you out of a pit.")),
    "three": (Message("Three explorers"), Message("The third brings a Tool Kit.")),
    "four": (Message("Four explorers"), Message("The fourth brings a Flash Bang.")),
}


class Descent(RunRules):
    title = Message("The Descent")
    tagline = Message("Work out the traps while it hunts you, five caves down.")
    tiers = tuple(tier.meaning for tier in TIERS)
    kits = MappingProxyType(
        {
            kit: Card(*words, tuple(f"cavegame/explorer-{color}" for color in COLORS[: len(PARTIES[kit])]))
            for kit, words in _KIT_WORDS.items()
        }
    )
    bots = ("careful", "rushing")

    def opening(self, plan: Plan) -> Standing:
        party, tier = PARTIES[plan.kit], TIERS[plan.tier - 1]
        carried = Carried.of(party, tier.uses, max(1, len(party) - 1) + tier.tokens)
        return Standing(carried.stored, due=entering(plan, 0, carried))

    def new_seed(self, draw: Callable[[], int], earlier: Sequence[int]) -> int:
        """One whose laws, monsters and first gifts are as unlike the last descent's as may be."""
        if not earlier:
            return draw()
        last = _sights(earlier[-1])
        return min((draw() for _ in range(_SEEDS_TRIED)), key=lambda seed: len(_sights(seed) & last))

    def after_choice(self, run: Run, offer: Offer) -> Standing:
        carried = Carried.read(run.standing.carried)
        if offer.id == CLIMB_OUT:
            return Standing(carried.stored, carried.haul, outcome=Outcome.LEFT)
        carried = with_gift(carried, offer)
        return Standing(carried.stored, carried.haul, due=entering(run.plan, run.depth, carried))

    def chapter(self, match: Match[State, Any]) -> Chapter:
        state = match.state
        assert state.outcome, "only a finished cave is a chapter"
        facts = {
            "gems": state.gems_out,
            "of": len(state.cave.gems),
            "spare": state.lamp - state.round,
            "captures": sum(isinstance(event, events.Captured) for event in match.events()),
            "ending": state.outcome.ending.value,
        }
        return Chapter(state.outcome.won, facts)

    def after_level(self, run: Run, match: Match[State, Any]) -> Standing:
        """Someone who was out finds the others again at the stair, so that no friend has to sit out the rest."""
        state, carried = match.state, Carried.read(run.standing.carried)
        party = tuple(Explorer(each.color, each.ability, each.uses) for each in state.players)
        carried = carried._replace(party=party, tokens=state.hp)
        if not run.chapters[-1].won:
            return Standing(carried._replace(haul=0).stored, outcome=Outcome.LOST)
        lost_wager = state.gems_out < carried.wager
        gained = 0 if lost_wager else state.gems_out * worth(run.depth - 1, carried)
        carried = carried._replace(haul=carried.haul + gained, boon=None, wager=0)
        if run.depth == len(DEPTHS):
            return Standing(carried.stored, carried.haul, outcome=Outcome.WON)
        offers = gifts(run.plan, carried, run.depth)
        return Standing(
            carried.stored, carried.haul, offers=(*offers, Offer(CLIMB_OUT, {LOST_WAGER: lost_wager}))
        )

    def prepare(self, run: Run) -> None:
        if run.depth + 1 < len(DEPTHS):
            cave_at(run.plan, run.depth + 1, Carried.read(run.standing.carried))

    def road(self, plan: Plan) -> Sequence[Stop]:
        return [Stop(twist.name, depth.theme) for twist, depth in zip(twists(plan), DEPTHS, strict=True)]

    def headline(self, run: Run) -> str:
        match run.standing.outcome:
            case Outcome.WON:
                return f"{tr('You reached the bottom, and came out alive!')} {_share_of_gems(run)}"
            case Outcome.LEFT:
                return f"{tr('You climbed out with your haul.')} {_share_of_gems(run)}"
            case Outcome.LOST:
                return tr("The cave keeps your haul.")
        deeper = tr("Below, a gem is worth {worth}.", worth=DEPTHS[run.depth].worth)
        if any(offer.facts.get(LOST_WAGER) for offer in run.standing.offers):
            deeper = tr("You lost your wager.") + f" {deeper}"
        below = twists(run.plan)[run.depth]
        news = below.law.sentence if below.temper is Temper.STALKING else stalking.RULES[below.temper]
        return f"{deeper} {news()}"

    def card(self, run: Run, offer: Offer) -> Card:
        if offer.id != CLIMB_OUT:
            return gift_card(offer)
        text = tr("Keep your haul of {worth}. A lost cave would lose it all.", worth=run.standing.score)
        if not Carried.read(run.standing.carried).tokens:
            text += " " + tr("You have no token left to take a hurt.")
        return Card(tr_in("leave the descent", "Climb out"), text, ("cavegame/haul",))

    def belongings(self, run: Run) -> Sequence[Card]:
        return list(belongings(Carried.read(run.standing.carried)))

    def recount(self, chapter: Chapter) -> str:
        facts = chapter.facts
        if not chapter.won:
            endings = {Ending.TIME: tr("The lamp went out."), Ending.RESIGNED: tr("You gave up.")}
            return endings.get(facts["ending"]) or tr("The tokens ran out.")
        gems = tr_n("{found} of {count} gem.", "{found} of {count} gems.", facts["of"], found=facts["gems"])
        if facts["captures"]:
            return f"{gems} " + tr_n("Caught once.", "Caught {count} times.", facts["captures"])
        return gems if facts["spare"] else f"{gems} " + tr("Out on the lamp's last round.")

    def score_text(self, score: int) -> str:
        return tr("Haul of {worth}", worth=score)

    def bot_choice(self, run: Run, bot: str) -> Offer:
        """Always deeper, with the gift for safety, which comes first."""
        return run.standing.offers[0]

    def bot_match(self, setup: Setup, bot: str) -> Match[Any, Any]:
        players = tuple({**seat, "bot": "yes"} for seat in setup.players)
        options = {**setup.options, HEARING: UNHEEDED if bot == "rushing" else "yes"}
        match = Match(rules, replace(setup, players=players, options=options))
        return simulation.play_out(match, setup.level.rules["rounds"])


def _sights(seed: int) -> set[object]:
    plan = Plan(seed, 1, "two")
    caves = {
        (depth, each)
        for depth, cave in enumerate(twists(plan))
        for each in (cave.law, cave.name, cave.temper)
    }
    return {*caves, token_stair(plan), gifts(plan, Carried.of(PARTIES["two"], 3, 1), 1)[1].id}


def _share_of_gems(run: Run) -> str:
    found, there = (sum(chapter.facts[key] for chapter in run.chapters) for key in ("gems", "of"))
    return tr_n("{found} of {count} gem.", "{found} of {count} gems.", there, found=found)
