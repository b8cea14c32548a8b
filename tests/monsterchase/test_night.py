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
from monsterchase.night import feats, words
from monsterchase.night.carried import Carried
from monsterchase.night.cast import usual_kind
from monsterchase.night.feats import Feat
from monsterchase.night.gifts import KITS, ON_OFFER, TREASURES, Gift, draw_gifts
from monsterchase.night.glades import GOALS, MOST_MONSTERS, draw_glade
from monsterchase.night.keepsakes import CUP, KEEPSAKES, TWINS, bent
from monsterchase.night.night import LIVES_OFFERED, fork
from monsterchase.night.night import LONG_NIGHT as NIGHT
from monsterchase.night.openings import fair_seed
from monsterchase.night.packs import PAIRS
from monsterchase.night.paths import STAGES, night_forks, night_glades
from monsterchase.night.tiers import TIERS
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.charms import DECOY, HUSH, LEAP, MOST_ON_A_FACE, SNARE, SPARK, WARD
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
    carried = Carried(3, KITS["hare"].faces, sunk=30, missed=True)
    for seed in range(4):
        for depth in range(len(STAGES) + 1):
            run = at_depth(depth, carried, Plan(seed, tier, "hare"))
            for offer in run.standing.offers:
                board, card = Board(offer.level), NIGHT.card(run, offer)
                assert not list(MONSTER_CHASE.check_level(offer.level)) and board.has_goal
                assert len(board.monsters) <= MOST_MONSTERS
                assert (board.lives, board.charms) == (3, carried.faces)
                assert card.text and len(card.sprites) == len(board.monsters)
                assert all((shipped("assets") / "art" / f"{name}.svg").is_file() for name in card.sprites)


def offers_of(seed, tier=1, carried=BARE):
    plan = Plan(seed, tier, "poacher")
    return [at_depth(depth, carried, plan).standing.offers for depth in range(len(STAGES) + 1)]


def pack(offer):
    return Counter(kind.letter for kind in Board(offer.level).monsters.values())


def test_nights_differ_and_their_packs_are_small_and_suit_their_feats():
    nights = [[path for both in night_forks(seed) for path in both] for seed in range(80)]
    assert len(set(map(tuple, nights))) == len(nights)
    paths = [path for night in nights for path in night]
    assert {path.feat for path in paths} == set(feats.KINDS)
    assert len({path.name() for path in paths}) == len(PAIRS) * len(GOALS)
    assert all(len({path.name for path in night}) == 2 * len(STAGES) for night in nights)
    for path in paths:
        floaters = sum(usual_kind(letter).floats for letter in path.pack)
        assert 3 <= len(path.pack) <= 4 and floaters <= (path.feat not in feats.SINKING)


def test_a_new_night_seldom_offers_the_glades_of_the_last_two():
    seeds, draw, repeats = [0, 1], count(2).__next__, 0
    for _ in range(12):
        seeds.append(NIGHT.new_seed(draw, seeds))
        *before, new = (set(night_glades(seed)) for seed in seeds[-3:])
        repeats += len(new & set.union(*before))
    assert repeats / 12 < 5, "of 14 on offer; by chance it is 8"


def test_from_the_snow_on_monsters_run_a_step_farther_and_the_player_is_told():
    for depth, more in ((4, 0), (5, 1)):
        run = at_depth(depth, BARE)
        assert ("a step farther" in NIGHT.headline(run)) == more
        stag = Board(run.standing.offers[1].level).kinds["M"]
        assert stag.steps == tuple(range(1 + more, 7 + more))


def test_a_glade_has_what_its_feat_needs_at_the_top_tier():
    for seed in range(5):
        for offer in (offer for both in offers_of(seed, len(TIERS))[:-1] for offer in both):
            feat, board = Feat.of(offer.facts), Board(offer.level)
            tiles = feat.kind.tiles(rules.opening(Setup(offer.level))[0])
            assert feat.key not in (feats.HEARTS, feats.CORNERS) or len(tiles) >= feat.needs
            assert all(board.grid[tile] != "X" for tile in tiles)
            assert feat.key not in feats.SINKING or len(board.bogs) >= feat.needs
            assert len(board.bogs) != len(board.monsters) - 1, "one would be left that cannot be sunk"
            assert not board.exits or board.exits[0].steps_to(board.exits[1]) == 1


def test_there_are_always_three_gifts_and_each_of_their_faces_changes_the_die():
    for seed in range(60):
        rng, die, offered = SeededRandom(seed, "test"), list(KITS.values())[seed % len(KITS)].faces, []
        for depth in range(len(STAGES)):
            is_hard = rng.happens(seed % 3 / 2)
            gifts = draw_gifts(rng, die, offered, is_hard)
            assert len(set(gifts)) == ON_OFFER
            for gift in gifts:
                assert depth > 1 or gift.has_room(die)
                assert Gift.parse(gift.id) == gift and (depth > 1 or (gift.charms in TREASURES) == is_hard)
                assert all(
                    Gift.parse(each.id) == each and each.put_on(die) != die for each in gift.choices(die)
                )
            offered += [gift.id for gift in gifts]
            die = rng.pick(rng.pick(gifts).choices(die)).put_on(die)
            assert all(len(set(worn)) == len(worn) <= MOST_ON_A_FACE for worn in die.values())
            assert {DECOY, SNARE} not in map(set, die.values())
            assert all(sum(charm in worn for worn in die.values()) <= 1 for charm in (DECOY, WARD))


def test_a_gift_for_a_full_face_says_what_it_pushes_off():
    carried, gift = Carried(3, {2: (WARD, SNARE)}), Gift.parse("spark-25")
    assert carried.given(gift).faces == {2: (SNARE, SPARK), 5: (SPARK,)}
    card = words.gift_card(gift, carried)
    assert card.title == "Spark on the 2 and 5" and card.text.endswith("It takes the place of Ward.")


@pytest.mark.parametrize(
    ("lives", "before", "is_offered"), [(2, 0, True), (2, LIVES_OFFERED, False), (3, 0, False)]
)
def test_a_life_is_a_prize_for_one_who_has_lost_one_a_few_times_a_night(lives, before, is_offered):
    offers = at_depth(0, Carried(lives, {}, offered=("life",) * before)).standing.offers
    prizes = {Feat.of(offer.facts).prize for offer in offers}
    top = at_depth(0, Carried(lives, {}), PLAN._replace(tier=len(TIERS))).standing.offers
    assert all(Feat.of(offer.facts).prize in KEEPSAKES for offer in top)
    assert ("life" in prizes) == is_offered and len(prizes) == 2 and prizes - {"life"} <= set(KEEPSAKES)


@pytest.mark.parametrize(("pips", "tier"), [(1, 1), (5, 1), (1, 2), (5, 2)])
def test_only_a_feat_wins_its_prize_and_from_tier_2_a_miss_brings_a_wolf(pips, tier):
    path = {"gifts": ["dash"], "settled": True, "feat": Feat("humble", 1, "quiver")._asdict()}
    match = chase("PE........W", f"roll {pips}, roll 1, take 1, move b1", shared_dice=True)
    run = Run(PLAN._replace(tier=tier), Standing(BARE._replace(path=path).facts, due=match.setup))
    run, is_done = NIGHT.finish_level(run, match), pips == 1
    assert run.standing.carried["keepsakes"] == ["quiver"] * is_done
    assert ("Quiver" in NIGHT.recount(run.chapters[0])) == is_done
    following = NIGHT.choose(NIGHT.choose(run, "dash"), "dash-3").standing.offers[0]
    assert pack(following).total() == 3 + (tier == 2 and not is_done)


@pytest.mark.parametrize("key", KEEPSAKES)
def test_a_keepsake_has_a_picture_and_bends_later_glades_but_no_boss(key):
    plain = Carried(3, {3: (SNARE,)})
    carried = Carried.of(plain.given(Gift.parse(key)).facts)
    assert (shipped("assets") / "art" / f"{words.keepsake_card(key).sprites[0]}.svg").is_file()
    before, after = (
        [offer.level for both in offers_of(2, 2, each) for offer in both] for each in (plain, carried)
    )
    assert (before != after) == (key != CUP)
    assert not any(list(MONSTER_CHASE.check_level(level)) for level in after)
    assert Board(before[-1]).kinds["K"] == Board(after[-1]).kinds["K"]


def test_keepsakes_work_together_and_a_card_tells_of_the_monster_as_it_now_is():
    recipe = bent(replace(GOALS["theft"], pack="C"), ("horseshoe", "mirror", "millstone"))
    level = draw_glade(SeededRandom(0, "test"), recipe, "forest")
    widow = Board(level).kinds["C"]
    assert (widow.steps, widow.climbs) == ((4, 4, 4, 3, 2, 1), False)
    assert "4, 4, 4, 3, 2, 1" in words.path_card(Offer("maze", {"glade": "maze"}), level, BARE).detail
    assert "horseshoe" in words.twist("widow", BARE._replace(keepsakes=("horseshoe",)))
    assert "Blinkers" not in words.twist("stag", BARE._replace(keepsakes=("blinkers",)))


def test_twin_faces_keep_their_own_charms_first():
    carried = Carried(3, {3: (SPARK, HUSH), 4: (LEAP,)}, keepsakes=(TWINS,))
    assert carried.die == {3: (SPARK, HUSH), 4: (LEAP, SPARK)}


@pytest.mark.parametrize(("lives", "more", "after"), [(2, 2, 2), (2, 3, 3), (4, 3, 4), (0, 3, 0)])
def test_the_cup_gives_a_life_for_three_sinkings_in_a_glade(lives, more, after):
    assert Carried(lives, {}, sunk=2, keepsakes=(CUP,)).having_sunk(more).lives == after


def test_the_story_tells_of_a_life_from_the_cup():
    match = chase("EP..BW ....BW ....BW", "roll 1, move b2, roll 1, roll 1, roll 1", lives=2)
    run = Run(
        PLAN, Standing(Carried(2, {}, path={"gifts": ["dash"]}, keepsakes=(CUP,)).facts, due=match.setup)
    )
    run = NIGHT.finish_level(run, match)
    assert run.standing.carried["lives"] == 3 and "The cup" in NIGHT.recount(run.chapters[0])


def test_a_gifts_card_names_the_glades_that_come_next():
    for depth in (0, len(STAGES) - 1):
        run = finished(at_depth(depth, BARE), chase("PE..W", "roll 1, move b1"))
        gift = run.standing.offers[0]
        placing = NIGHT.choose(run, gift.id)
        following = NIGHT.choose(placing, placing.standing.offers[0].id).standing.offers
        assert all(offer.level.name in NIGHT.card(run, gift).detail for offer in following)


def test_a_timed_glades_card_says_what_lateness_costs():
    run = NIGHT.begin(PLAN)
    timed = [offer for both in offers_of(0) for offer in both if Board(offer.level).exits]
    assert timed and all("or lose a life" in NIGHT.card(run, offer).detail for offer in timed)


@pytest.mark.parametrize("tier", [2, 3, 4, 5])
def test_a_tier_changes_the_paths(tier):
    carried = Carried(2, {}, missed=True)
    lower, higher = (list(offers_of(0, each, carried)) for each in (tier - 1, tier))
    assert lower != higher


@pytest.mark.parametrize(
    ("tier", "depth", "faces"),
    [
        (6, 5, ["1", "4"]),
        (6, 6, ["1"]),
        (5, 6, ["1", "4"]),
    ],
)
def test_frost_strips_the_highest_charmed_face_before_the_boss(tier, depth, faces):
    run = at_depth(depth, Carried(3, {1: (WARD,), 4: (LEAP, SPARK)}), PLAN._replace(tier=tier))
    run = finished(run, chase("PE..W", "roll 1, move b1"))
    assert list(run.standing.carried["charms"]) == faces
    assert ("Frost" in NIGHT.headline(run)) == (len(faces) == 1)


@pytest.mark.parametrize(("tier", "gifts", "lives"), [(4, 3, 3), (5, 2, 3), (7, 2, 2)])
def test_the_top_tiers_take_a_gift_and_a_life(tier, gifts, lives):
    standing = NIGHT.begin(PLAN._replace(tier=tier)).standing
    assert [len(offer.facts["gifts"]) for offer in standing.offers] == [gifts, gifts]
    assert standing.carried["lives"] == lives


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
    assert NIGHT.recount(run.chapters[0]).startswith("The wolf caught you. You got out in 2 rounds.")
    gifts, run = run, NIGHT.choose(run, run.standing.offers[0].id)
    assert NIGHT.choose(run, "back") == gifts
    assert NIGHT.headline(run) == "Choose the face that will wear it."
    gift = Gift.parse(run.standing.offers[0].id)
    board = Board(NIGHT.choose(run, gift.id).standing.offers[0].level)
    assert board.lives == 2 and set(gift.charms) <= set(board.charms[gift.faces[0]])


@pytest.mark.parametrize(("lives", "outcome"), [(2, None), (1, Outcome.LOST)])
def test_to_run_out_of_rounds_costs_a_life_and_the_glade_must_be_tried_again(lives, outcome):
    late = chase("P..E...W", "roll 1, move b1, roll 1", lives=lives, rounds=1)
    run = finished(NIGHT.begin(PLAN), late)
    assert (run.depth, run.standing.outcome, run.standing.carried["lives"]) == (0, outcome, lives - 1)
    assert all(offer.level for offer in run.standing.offers)
    assert {each.id for each in run.standing.offers}.isdisjoint(each.id for each in offers_of(PLAN.seed)[0])


def test_the_finale_remembers_the_night_and_ends_it():
    plain, haunted = (at_depth(len(STAGES), each) for each in (Carried(3, {}), Carried(3, {}, 12)))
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


def test_the_dice_let_plain_play_through():
    level = playing.level("P..........E ............ W...........", shared_dice=True, rounds=2)
    seeds = [fair_seed(level, count(seed).__next__) for seed in range(0, 40, 8)]
    assert all(NIGHT.bot_match(Setup(level, seed=seed), "coach").state.result == "won" for seed in seeds)
