"""The Long Night: its glades, its gifts and its order."""

import json
from itertools import pairwise

import pytest

from engine.core.generation import SeededRandom
from engine.core.run import Chapter, Outcome, Plan, Run
from engine.storage.folders import shipped
from monsterchase.game import MONSTER_CHASE
from monsterchase.night.carried import Carried
from monsterchase.night.gifts import KITS, ON_OFFER, Gift, draw_gifts
from monsterchase.night.night import LONG_NIGHT as NIGHT
from monsterchase.night.night import fork
from monsterchase.night.paths import BOSS, STAGES, night_goals, trouble_of
from monsterchase.night.tiers import TIERS
from monsterchase.rules.board import Board
from monsterchase.rules.charms import DECOY, LEAP, MOST_ON_A_FACE, SNARE, TRIP, WARD
from monsterchase.rules.monsters import BAT
from tests.monsterchase.playing import chase

PLAN = Plan(7, 1, "poacher")


def at_depth(depth, carried, plan=PLAN):
    chapters = (Chapter(True, {}),) * depth
    return Run(plan, fork(plan, carried, depth, depth, 0), chapters)


def finished(run, match):
    return NIGHT.finish_level(NIGHT.choose(run, run.standing.offers[-1].id), match)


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


def forks(seed, tier=1):
    plan = Plan(seed, tier, "poacher")
    offers = (at_depth(depth, Carried(3, {}), plan).standing.offers for depth in range(len(STAGES)))
    return [[offer.level for offer in both] for both in offers]


@pytest.mark.parametrize("tier", [1, len(TIERS)])
def test_the_hard_path_has_the_larger_and_stronger_pack(tier):
    for seed in range(5):
        for levels in forks(seed, tier):
            quiet, hard = ("".join(kind.letter for kind in Board(each).monsters.values()) for each in levels)
            assert len(hard) > len(quiet) and trouble_of(hard) > trouble_of(quiet)


def test_no_glade_leaves_the_player_in_peace():
    for seed in range(5):
        for stage, levels in zip(STAGES, forks(seed), strict=True):
            for board in map(Board, levels):
                colours = [sum(tile) % 2 for tile, kind in board.monsters.items() if kind == BAT]
                assert sorted(colours) in ([], [0, 1])
                assert board.is_hunt or board.last_round or board.circles
                assert not stage.is_late or any(kind.floats for kind in board.monsters.values())


def test_names_and_goals_vary():
    nights = [list(night_goals(SeededRandom(seed, "test"))) for seed in range(20)]
    assert len({night[0] for night in nights}) > 6
    for night in nights:
        assert all(one != other for path in zip(*night, strict=True) for one, other in pairwise(path))
    for seed in range(5):
        names = [{level.name for level in levels} for levels in forks(seed)]
        assert len(set().union(*names)) == sum(map(len, names))


def test_there_are_always_three_gifts_that_fit_the_die_and_were_not_just_offered():
    on_two_faces, nights = 0, 60
    for seed in range(nights):
        rng, kit, offered = SeededRandom(seed, "test"), list(KITS.values())[seed % len(KITS)], []
        faces = kit.faces
        for stage in STAGES:
            is_hard = seed % 3 == 0 or rng.happens(seed % 3 / 4)
            gifts = draw_gifts(rng, faces, offered, is_hard=is_hard, is_late=stage.is_late)
            assert len(set(gifts)) == ON_OFFER and gifts[0].charm != gifts[1].charm
            assert stage.is_late or all(gift.face_with_it(faces) != {DECOY, SNARE} for gift in gifts)
            on_two_faces += gifts[1].charm == gifts[2].charm
            assert not any(gift.id in offered[-ON_OFFER:] for gift in gifts)
            offered += [gift.id for gift in gifts]
            faces = rng.pick(gifts).put_on(faces)
            assert all(len(set(worn)) == len(worn) <= MOST_ON_A_FACE for worn in faces.values())
        assert sum(TRIP in worn for worn in faces.values()) <= 1
    assert on_two_faces > nights


@pytest.mark.parametrize(("lives", "tier", "is_offered"), [(3, 1, False), (2, 1, True), (1, 6, False)])
def test_a_life_is_offered_when_one_is_missing(lives, tier, is_offered):
    run = finished(NIGHT.begin(PLAN._replace(tier=tier)), chase("PE..W", "roll 1, move b1", lives=lives))
    assert ("life" in [offer.id for offer in run.standing.offers]) == is_offered


def test_a_boss_answers_the_die():
    def finales(faces):
        offers = at_depth(len(STAGES), Carried(3, faces)).standing.offers
        return [Board(offer.level) for offer in offers]

    for plain, wary in zip(finales({}), finales({1: (WARD, SNARE), 4: (LEAP,)}), strict=True):
        assert wary.kinds[BOSS].ignores_hearts and wary.kinds[BOSS].climbs and not plain.kinds[BOSS].climbs
        assert [sum(kind.floats for kind in each.monsters.values()) for each in (plain, wary)] == [1, 2]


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
    assert board.lives == 2 and gift.charm in board.charms[gift.face]


@pytest.mark.parametrize(("lives", "outcome"), [(2, None), (1, Outcome.LOST)])
def test_to_run_out_of_rounds_costs_a_life_and_the_glade_must_be_tried_again(lives, outcome):
    late = chase("P..E...W", "roll 1, move b1, roll 1", lives=lives, rounds=1)
    run = finished(NIGHT.begin(PLAN), late)
    assert (run.depth, run.standing.outcome, run.standing.carried["lives"]) == (0, outcome, lives - 1)
    assert all(offer.level for offer in run.standing.offers)


def test_the_finale_remembers_the_night_and_ends_it():
    plain, haunted = (
        at_depth(len(STAGES), each) for each in (Carried(3, {}), Carried(3, {}, 12, ("W", "V")))
    )
    before, after = (Board(run.standing.offers[0].level) for run in (plain, haunted))
    assert len(after.bogs) > len(before.bogs)
    assert "bat" in {kind.name for kind in after.monsters.values()} - {
        k.name for k in before.monsters.values()
    }
    assert finished(haunted, chase("PE..W", "roll 1, move b1")).standing.outcome is Outcome.WON
