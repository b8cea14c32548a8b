"""What carries from cave to cave, what the stair offers, and how a descent ends."""

import json
from dataclasses import replace
from random import Random

import pytest

from cavegame.descent.carried import Boon, Carried, gift_card, gifts, with_gift
from cavegame.descent.caves import DEPTHS, TIERS, entering, twists
from cavegame.descent.rules import CLIMB_OUT, PARTIES, Descent
from cavegame.game import CAVE_GAME
from cavegame.levels.laws import law_of
from cavegame.levels.solver import can_be_emptied
from cavegame.options import Temper
from cavegame.rules import rules, stalking
from cavegame.rules.cave import Cave
from engine.core.match import Match
from engine.core.run import Offer, Outcome, Plan
from engine.formats.records import read_record, record_text
from tests.cavegame.playing import MONSTER_PACES, corridor, level, play

DESCENT, PLAN = Descent(), Plan(1, 1, "two")
OUT_WITH_A_GEM = (
    f"use red clairvoyant, roll 2, feel b1, feel c1, move c1, roll 1, feel a2, move a2, {MONSTER_PACES}, "
    f"roll 1, feel d1, move d1, use blue beartrap, roll 3, feel a1, feel b1, move b1, "
    "roll 2, feel c1, feel d1, move d1"
)


def through(run, moves=OUT_WITH_A_GEM, row="S.GE"):
    """Its party and tokens, in a cave that is short enough to write out."""
    match = Match(rules, replace(run.standing.due, level=level(corridor(row), rounds=9)))
    play(match, f"roll 6, roll 5, {moves}")
    return DESCENT.finish_level(run, match)


def deeper(run, gift="token", **facts):
    return DESCENT.choose(replace(run, standing=replace(run.standing, offers=(Offer(gift, facts),))), gift)


def test_tokens_and_uses_carry_over():
    begun = DESCENT.begin(PLAN)
    run = through(begun, row="S^GE")
    run = replace(run, standing=replace(run.standing, offers=(Offer("oil"),)))
    before, after = (Match(rules, each.standing.due).state for each in (begun, DESCENT.choose(run, "oil")))
    assert after.hp == before.hp - 2
    assert [each.uses for each in after.players] == [each.uses - 1 for each in before.players]


def test_a_stair_offers_three_gifts_and_the_way_out_which_keeps_the_haul():
    run = through(DESCENT.begin(PLAN))
    assert [offer.id == CLIMB_OUT for offer in run.standing.offers] == [False, False, False, True]
    assert json.loads(json.dumps(run.standing.carried)) == run.standing.carried
    left = DESCENT.choose(run, CLIMB_OUT).standing
    assert (left.outcome, left.score) == (Outcome.LEFT, 2)
    assert DESCENT.headline(DESCENT.choose(run, CLIMB_OUT)).endswith("1 of 1 gem.")


def test_a_lost_cave_loses_the_haul():
    lost = through(deeper(through(DESCENT.begin(PLAN))), "resign")
    assert (lost.standing.outcome, lost.standing.score) == (Outcome.LOST, 0)
    assert DESCENT.recount(lost.chapters[-1]) == "You gave up."


@pytest.mark.parametrize(("gift", "tokens", "rounds"), [("wager", 0, 0), ("offering", 2, 0), ("haste", 0, 2)])
def test_a_bargain_doubles_the_gems_at_its_price(gift, tokens, rounds):
    run = through(DESCENT.begin(PLAN))
    usual, struck = deeper(run, "uses"), deeper(run, gift, gems=1)
    before, after = (Match(rules, each.standing.due).state for each in (usual, struck))
    assert (before.hp - after.hp, before.lamp - after.lamp) == (tokens, rounds)
    assert struck.standing.due.options["worth"] == "6"
    assert [through(each).standing.score for each in (usual, struck)] == [2 + 3, 2 + 6]


def test_a_wager_loses_too_few_gems():
    wagered = deeper(through(DESCENT.begin(PLAN)), "wager", gems=2)
    assert wagered.standing.due.options["wager"] == "2"
    after = through(wagered)
    assert after.standing.score == wagered.standing.score
    assert DESCENT.headline(after).startswith("You lost your wager.")
    assert "wager" not in DESCENT.headline(through(DESCENT.begin(PLAN)))
    assert Carried.read(after.standing.carried).boon is None


def test_a_wager_that_was_stored_without_its_number_keeps_the_old_one():
    stored = {**DESCENT.opening(PLAN).carried, "boon": "wager"}
    del stored["wager"]
    assert Carried.read(stored).wager == 6


def test_descents_differ_and_none_has_a_law_twice():
    drawn = [twists(Plan(seed, 1, "two")) for seed in range(200)]
    assert len(set(drawn[:20])) > 18
    assert all(len({twist.law for twist in each}) == len(DEPTHS) for each in drawn)
    assert all(each[-1].temper not in {twist.temper for twist in each[:-1]} for each in drawn)


def test_the_stair_tells_what_lies_below():
    run = through(DESCENT.begin(PLAN))
    for depth in (1, 2, 3):
        below = twists(PLAN)[depth]
        news = below.law.sentence if below.temper is Temper.STALKING else stalking.RULES[below.temper]
        assert news() in DESCENT.headline(run)
        run = deeper(run, "uses")
        assert run.standing.due.options["dm"] == below.temper
        run = through(run)


def test_the_next_descent_repeats_little_of_the_last():
    rng = Random(1)
    for last in range(10):
        seed = DESCENT.new_seed(lambda: rng.randrange(10**9), [last])
        pairs = list(zip(twists(Plan(last, 1, "two")), twists(Plan(seed, 1, "two")), strict=True))
        assert sum(one.law == other.law for one, other in pairs) <= 1
        assert sum(one.temper == other.temper for one, other in pairs[1:-1]) <= 1


def test_deeper_gems_are_worth_more_and_the_last_cave_wins():
    run, scores = DESCENT.begin(PLAN), []
    for _ in DEPTHS:
        run = replace(run, standing=replace(run.standing, due=DESCENT.opening(PLAN).due, offers=()))
        run = through(run)
        scores.append(run.standing.score)
    assert (scores, run.standing.outcome) == ([2, 5, 9, 14, 21], Outcome.WON)
    assert {stop.theme for stop in DESCENT.road(PLAN)} == set(CAVE_GAME.themes)


@pytest.mark.parametrize(
    "gift",
    [
        *(Offer(gift, {"gems": 6}) for gift in ("token", "uses", "lens", *Boon) if gift != Boon.SEAM),
        Offer("ability", {"color": "blue", "ability": "shoes"}),
    ],
)
def test_every_gift_changes_the_next_cave(gift):
    carried = Carried.read(DESCENT.opening(PLAN).carried)
    assert entering(PLAN, 4, with_gift(carried, gift)) != entering(PLAN, 4, carried)
    assert gift_card(gift).text


@pytest.mark.parametrize("kit", PARTIES)
def test_three_different_gifts_never_ask_for_a_token_that_is_not_there(kit):
    for seed in range(12):
        offers = gifts(Plan(seed, 1, kit), Carried.of(PARTIES[kit], 3, tokens=0), seed % 4 + 1)
        assert len({offer.id for offer in offers} - {Boon.OFFERING}) == 3


@pytest.mark.parametrize(("depth", "kit"), list(enumerate([*PARTIES, "two"])))
@pytest.mark.parametrize("tier", [1, len(TIERS)])
def test_no_cave_needs_a_guess_or_can_be_emptied_quietly(depth, kit, tier):
    plan = Plan(depth, tier, kit)
    carried = Carried.of(PARTIES[kit], 3, 3)
    made = entering(plan, depth, carried._replace(oil=depth)).level
    assert not list(CAVE_GAME.check_level(made))
    assert law_of(made) == twists(plan)[depth].law
    assert not can_be_emptied(Cave(made.grid), len(PARTIES[kit]), made.rules["rounds"])


@pytest.mark.parametrize("bot", DESCENT.bots)
def test_a_bots_cave_is_an_ordinary_record(bot, tmp_path):
    match = DESCENT.bot_match(DESCENT.opening(PLAN).due, bot)
    path = tmp_path / "01.yaml"
    path.write_text(record_text(match.setup, match.moves, match.notes), encoding="utf-8")
    assert match.is_over
    assert read_record(path, [CAVE_GAME])[1].state == match.state
