"""The Long Night: its glades, its gifts and its order."""

import json
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from engine.core import dice
from engine.core.generation import SeededRandom
from engine.core.rules import Setup
from engine.core.run import Chapter, Offer, Outcome, Plan, Run, Standing
from engine.storage.folders import shipped
from monsterchase.ai.odds import risks
from monsterchase.game import MONSTER_CHASE
from monsterchase.night import words
from monsterchase.night.carried import Carried
from monsterchase.night.gifts import KITS, ON_OFFER, TREASURES, Gift, draw_gifts
from monsterchase.night.glades import draw_glade
from monsterchase.night.keepsakes import CUP, IN_A_NIGHT, KEEPSAKES, MOST_CARRIED, bent
from monsterchase.night.night import LONG_NIGHT as NIGHT
from monsterchase.night.night import fork
from monsterchase.night.openings import fair_seed
from monsterchase.night.paths import STAGES, night_forks, path_recipe
from monsterchase.night.set_pieces import SET_PIECES
from monsterchase.night.tiers import TIERS
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.charms import DECOY, LEAP, MOST_ON_A_FACE, SNARE, SPARK, TRIP, WARD
from monsterchase.rules.monsters import Way
from tests.monsterchase import playing
from tests.monsterchase.playing import chase

PLAN = Plan(7, 1, "poacher")
BARE = Carried(3, {})


def at_depth(depth, carried, plan=PLAN):
    chapters = (Chapter(True, {}),) * depth
    return Run(plan, fork(plan, carried, depth, depth, 0), chapters)


def finished(run, match, path=-1):
    return NIGHT.finish_level(NIGHT.choose(run, run.standing.offers[path].id), match)


@pytest.mark.parametrize("tier", [1, len(TIERS)])
def test_every_glade_is_sound_and_its_card_can_be_shown(tier):
    carried = Carried(3, KITS["hare"].faces, sunk=30, captors=("V",))
    for seed in range(6):
        for depth in range(len(STAGES) + 1):
            run = at_depth(depth, carried, Plan(seed, tier, "hare"))
            for offer in run.standing.offers:
                board, card = Board(offer.level), NIGHT.card(run, offer)
                assert not list(MONSTER_CHASE.check_level(offer.level)) and board.has_goal
                assert (board.lives, board.charms) == (3, carried.faces)
                assert card.text and len(card.sprites) == len(board.monsters)
                assert all((shipped("assets") / "art" / f"{name}.svg").is_file() for name in card.sprites)


def offers_of(seed, tier=1, carried=BARE):
    plan = Plan(seed, tier, "poacher")
    return [at_depth(depth, carried, plan).standing.offers for depth in range(len(STAGES) + 1)]


def pack(offer):
    return Counter(kind.letter for kind in Board(offer.level).monsters.values())


@pytest.mark.parametrize("key", SET_PIECES)
def test_a_hard_path_brings_more_monsters_and_no_two_kinds_look_alike(key):
    quiet, hard = (path_recipe(SET_PIECES[key], STAGES[0], is_hard) for is_hard in (False, True))
    assert Counter(hard.pack) > Counter(quiet.pack)
    board = Board(draw_glade(SeededRandom(0, "test"), hard, "forest"))
    kinds = set(board.monsters.values())
    assert len(board.monsters) == len(hard.pack) and len({kind.name for kind in kinds}) == len(kinds)
    assert all(kind.way is not Way.DIAGONAL for kind in kinds), "it would often have no way to the player"
    assert board.last_round and (board.can_sink_all or not hard.is_hunt)


def test_nights_differ_and_no_glade_or_goal_wears_thin():
    nights = [night_forks(SeededRandom(seed, "test"))[:-1] for seed in range(20)]
    assert len(set(map(tuple, nights))) == len(nights)
    assert {key for night in nights for both in night for key in both} == set(SET_PIECES)
    for night in nights:
        assert len({key for both in night for key in both}) == 2 * len(STAGES)
        goals = [{SET_PIECES[key].recipe.goal for key in both} for both in night]
        assert all(len(both) == 2 for both in goals)
        assert not any(a & b & c for a, b, c in zip(goals, goals[1:], goals[2:], strict=False))


def test_there_are_always_three_gifts_that_change_the_die_and_the_hard_paths_are_treasures():
    for seed in range(60):
        rng, die, offered = SeededRandom(seed, "test"), list(KITS.values())[seed % len(KITS)].faces, []
        for depth in range(len(STAGES)):
            is_hard = rng.happens(seed % 3 / 2)
            gifts = draw_gifts(rng, die, offered, is_hard=is_hard, is_late=depth > 3)
            assert len({gift.charms for gift in gifts}) == ON_OFFER
            for gift in gifts:
                assert Gift.parse(gift.id) == gift and gift.put_on(die) != die
                assert (gift.charms in TREASURES) == is_hard and (depth > 3 or gift.charms != (DECOY, SNARE))
            offered += [gift.id for gift in gifts]
            die = rng.pick(gifts).put_on(die)
            assert all(len(set(worn)) == len(worn) <= MOST_ON_A_FACE for worn in die.values())
            assert all(sum(charm in worn for worn in die.values()) <= 1 for charm in (TRIP, DECOY, WARD))


def test_a_gift_for_a_full_face_says_what_it_pushes_off():
    carried, gift = Carried(3, {2: (WARD, SNARE)}), Gift.parse("spark-25")
    assert carried.given(gift).faces == {2: (SNARE, SPARK), 5: (SPARK,)}
    card = words.gift_card(gift, carried)
    assert card.title == "Spark on the 2 and 5" and card.text.endswith("It takes the place of Ward.")


@pytest.mark.parametrize(
    ("lives", "before", "path", "is_offered"),
    [(1, 0, 0, True), (1, 1, 0, True), (1, 2, 0, False), (2, 0, 0, False), (1, 0, 1, False)],
)
def test_a_quiet_path_offers_a_life_to_one_who_sets_out_on_the_last_twice_a_night(
    lives, before, path, is_offered
):
    run = at_depth(0, Carried(lives, {}, offered=("life",) * before))
    run = finished(run, chase("PE..W", "roll 1, move b1"), path)
    titles = [NIGHT.card(run, offer).title for offer in run.standing.offers]
    assert ("+1 life" in titles) == is_offered and len(titles) == ON_OFFER
    assert not is_offered or NIGHT.choose(run, "life").standing.carried["lives"] == 2


@pytest.mark.parametrize("key", KEEPSAKES)
def test_a_keepsake_has_a_picture_and_bends_later_glades_but_no_boss(key):
    plain = Carried(3, {2: (SNARE,)})
    carried = Carried.of(plain.given(Gift.parse(key)).facts)
    assert (shipped("assets") / "art" / f"{words.keepsake_card(key).sprites[0]}.svg").is_file()
    before, after = (
        [offer.level for both in offers_of(2, 2, each) for offer in both] for each in (plain, carried)
    )
    assert (before != after) == (key != CUP)
    assert not any(list(MONSTER_CHASE.check_level(level)) for level in after)
    assert Board(before[-1]).kinds["K"] == Board(after[-1]).kinds["K"]


def test_keepsakes_work_together_and_a_card_tells_of_the_monster_as_it_now_is():
    recipe = bent(SET_PIECES["maze"].recipe, ("horseshoe", "mirror", "millstone"))
    level = draw_glade(SeededRandom(0, "test"), recipe, "forest")
    widow = Board(level).kinds["C"]
    assert (widow.steps, widow.climbs) == ((4, 4, 4, 3, 2, 1), False)
    assert "4, 4, 4, 3, 2, 1" in words.path_card(Offer("maze", {"glade": "maze"}), level, BARE).detail
    assert "Millstone" in words.twist(SET_PIECES["maze"], BARE._replace(keepsakes=("millstone",)))
    assert "Millstone" not in words.twist(SET_PIECES["tables"], BARE._replace(keepsakes=("millstone",)))


def test_a_night_offers_some_keepsakes_and_none_to_full_pockets():
    def on_offer(seed, carried=BARE):
        gifts = {
            gift for both in offers_of(seed, 1, carried)[:-1] for each in both for gift in each.facts["gifts"]
        }
        return gifts & set(KEEPSAKES)

    assert on_offer(0) != on_offer(1) and 0 < len(on_offer(0)) <= IN_A_NIGHT
    assert not on_offer(0, BARE._replace(keepsakes=tuple(KEEPSAKES)[:MOST_CARRIED]))


@pytest.mark.parametrize(("lives", "more", "after"), [(2, 1, 2), (2, 2, 3), (4, 2, 4), (0, 2, 0)])
def test_the_cup_gives_a_life_for_every_sixth_sinking(lives, more, after):
    assert Carried(lives, {}, sunk=4, keepsakes=(CUP,)).having_sunk(more).lives == after


def test_a_gifts_card_names_the_glades_that_come_next():
    for depth in (0, len(STAGES) - 1):
        run = finished(at_depth(depth, BARE), chase("PE..W", "roll 1, move b1"))
        gift = run.standing.offers[0]
        following = NIGHT.choose(run, gift.id).standing.offers
        assert all(offer.level.name in NIGHT.card(run, gift).detail for offer in following)


def test_a_timed_glades_card_says_what_lateness_costs():
    run = NIGHT.begin(PLAN)
    timed = [offer for both in offers_of(0) for offer in both if Board(offer.level).exits]
    assert timed and all("or lose a life" in NIGHT.card(run, offer).text for offer in timed)


@pytest.mark.parametrize("tier", [2, 3, 4, 5, 7])
def test_a_tier_changes_the_glades(tier):
    carried = Carried(3, {}, captors=("T",))
    lower, higher = (
        [offer.level for both in offers_of(0, each, carried) for offer in both] for each in (tier - 1, tier)
    )
    assert lower != higher


@pytest.mark.parametrize(
    ("tier", "depth", "faces"),
    [(6, 4, ["1"]), (6, 5, ["1", "4"]), (6, 6, ["1"]), (6, 3, ["1"]), (6, 2, ["1", "4"]), (5, 4, ["1", "4"])],
)
def test_frost_strips_the_highest_charmed_face_before_the_orchard_the_snow_and_the_boss(tier, depth, faces):
    run = at_depth(depth, Carried(3, {1: (WARD,), 4: (LEAP, SPARK)}), PLAN._replace(tier=tier))
    run = finished(run, chase("PE..W", "roll 1, move b1"))
    assert list(run.standing.carried["charms"]) == faces
    assert ("Frost" in NIGHT.headline(run)) == (len(faces) == 1)


@pytest.mark.parametrize("captor", ["T", "V", "U", "king"])
def test_a_grudge_never_makes_a_glade_impossible(captor):
    for both in offers_of(1, len(TIERS), Carried(3, {}, captors=(captor,))):
        assert all(Board(offer.level).has_goal and (captor != "T" or pack(offer)["T"]) for offer in both)


def test_a_night_that_was_stored_before_the_set_pieces_goes_on():
    stored = json.loads((Path(__file__).parents[1] / "fixtures/format-3/home/runs.json").read_text())["runs"]
    entry = next(each for each in stored.values() if each["game"] == "monsterchase" and each["offers"])
    level = playing.level("PE..W")
    offers = (
        *(Offer(each["id"], each["facts"], level) for each in entry["offers"]),
        Offer("hag", {"boss": "hag"}, level),
    )
    run = Run(PLAN, Standing(entry["carried"], offers=offers))
    assert [NIGHT.card(run, offer).title for offer in offers] == [
        "The quiet path",
        "The hard path",
        "The Bog Hag",
    ]
    run = finished(run, chase("PE..W", "roll 1, move b1", lives=2), path=1)
    assert [offer.id for offer in run.standing.offers] == ["dash-4", "slant-5", "life"]
    assert NIGHT.choose(run, "dash-4").standing.carried["charms"] == {"2": ["snare", "decoy"], "4": ["dash"]}


def test_one_plan_gives_one_night_and_all_that_it_stores_is_json():
    (run, matches), (again, _) = (NIGHT.played_by("greedy", PLAN) for _ in range(2))
    assert run == again and len(matches) == len(run.chapters)
    stored = [run.standing.carried, *(chapter.facts for chapter in run.chapters)]
    assert json.loads(json.dumps(stored)) == stored
    assert all(map(NIGHT.recount, run.chapters)) and NIGHT.headline(run) and NIGHT.belongings(run)


def test_lives_and_the_chosen_gift_go_into_the_next_glade():
    won = chase("P.E..W", "roll 1, move b1, roll 6, roll 1, move c1", lives=3)
    run = finished(NIGHT.begin(PLAN), won)
    assert NIGHT.recount(run.chapters[0]) == "The wolf caught you. You got out in 2 rounds."
    gift = Gift.parse(run.standing.offers[0].id)
    board = Board(NIGHT.choose(run, gift.id).standing.offers[0].level)
    assert board.lives == 2 and gift.charms == board.charms[gift.faces[0]]


@pytest.mark.parametrize(("lives", "outcome"), [(2, None), (1, Outcome.LOST)])
def test_to_run_out_of_rounds_costs_a_life_and_the_glade_must_be_tried_again(lives, outcome):
    late = chase("P..E...W", "roll 1, move b1, roll 1", lives=lives, rounds=1)
    run = finished(NIGHT.begin(PLAN), late)
    assert (run.depth, run.standing.outcome, run.standing.carried["lives"]) == (0, outcome, lives - 1)
    assert all(offer.level for offer in run.standing.offers)
    assert {each.id for each in run.standing.offers}.isdisjoint(each.id for each in offers_of(PLAN.seed)[0])


def test_the_finale_remembers_the_night_and_ends_it():
    plain, haunted = (
        at_depth(len(STAGES), each) for each in (Carried(3, {}), Carried(3, {}, 12, ("W", "V")))
    )
    before, after = (Board(run.standing.offers[0].level) for run in (plain, haunted))
    assert len(after.bogs) > len(before.bogs)
    assert finished(haunted, chase("PE..W", "roll 1, move b1")).standing.outcome is Outcome.WON


def test_a_glades_first_dice_leave_a_safe_move():
    level = playing.level("P.....W ....... ....... ....... W.....E", shared_dice=True)

    def is_cornered(seed):
        state, _ = rules.opening(Setup(level))
        while die := rules.die_due(state):
            state, _ = rules.apply(state, dice.roll(seed, die))
        return min(risks(state).values()) == 1

    unlucky = [seed for seed in range(60) if is_cornered(seed)]
    assert unlucky and not any(is_cornered(fair_seed(level, count(seed).__next__)) for seed in unlucky)


def test_a_keepsakes_monster_does_not_push_the_guard_out_of_a_full_glade():
    full = replace(SET_PIECES["maze"].recipe, pack="W" * 7)
    assert bent(full.joined_by("C"), ["pact", "twins"]).pack == "WWWWCWT"
