"""The Long Night: its glades, its gifts and its order."""

import json

import pytest

from engine.core.generation import SeededRandom
from engine.core.run import Chapter, Outcome, Plan, Run
from engine.storage.folders import shipped
from monsterchase.game import MONSTER_CHASE
from monsterchase.night.carried import Carried
from monsterchase.night.gifts import KITS, ON_OFFER, Gift, draw_gifts
from monsterchase.night.night import LONG_NIGHT as NIGHT
from monsterchase.night.night import fork
from monsterchase.night.paths import STAGES, trouble_of
from monsterchase.night.tiers import TIERS
from monsterchase.rules.board import Board
from monsterchase.rules.charms import MOST_ON_A_FACE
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


def test_the_hard_path_has_the_stronger_pack():
    for seed in range(20):
        for depth in range(len(STAGES)):
            offers = at_depth(depth, Carried(3, {}), PLAN._replace(seed=seed)).standing.offers
            packs = ("".join(kind.letter for kind in Board(each.level).monsters.values()) for each in offers)
            quiet, hard = map(trouble_of, packs)
            assert hard > quiet


def test_there_are_always_three_gifts_that_fit_the_die():
    for seed in range(40):
        rng, faces = SeededRandom(seed, "test"), list(KITS.values())[seed % len(KITS)].faces
        for _ in STAGES:
            gifts = draw_gifts(rng, faces, is_hard=seed % 3 == 0 or rng.happens(seed % 3 / 4))
            assert len({gift.charm for gift in gifts}) == ON_OFFER
            faces = rng.pick(gifts).put_on(faces)
            assert all(len(set(worn)) == len(worn) <= MOST_ON_A_FACE for worn in faces.values())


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
