"""Telling monsters apart, and being warned of what the rules would otherwise spring on a player."""

from itertools import product

import pygame
import pytest

from engine.core.chance import FACES
from engine.core.grid import Tile
from engine.core.match import Match
from engine.core.rules import Setup
from engine.ui.render.sprites import SpriteCache
from monsterchase.ai import cornering, odds, preview
from monsterchase.game import MONSTER_CHASE
from monsterchase.night.cast import CAST
from monsterchase.rules.charms import SNARE
from monsterchase.rules.level_keys import CHARMS
from monsterchase.rules.monsters import KINDS, WOLF
from monsterchase.rules.own_monsters import kind_of
from monsterchase.ui import sentences
from monsterchase.ui.board import looks
from monsterchase.ui.choosing import describing
from monsterchase.ui.choosing.tile_chooser import TileChooser
from tests.monsterchase import playing
from tests.running import set_out

T = Tile.parse


def state_after(level, moves):
    match = Match(MONSTER_CHASE.rules, Setup(level))
    playing.play(match, moves)
    return match.state


@pytest.mark.parametrize("gentle", [False, True])
def test_no_two_kinds_of_monster_look_alike(gentle):
    own = [kind_of(letter, each.named_row) for letter, each in CAST.items()]
    kinds = [*KINDS, *own, kind_of("Q", {"name": "Grandpa", "like": "wolf"})]
    sprites = SpriteCache(10**6, gentle)
    pictures = (sprites.sprite(looks.coat(kind, 0).sprite, (40, 40)) for kind in kinds)
    assert len(
        {tuple(pygame.transform.average_color(each, consider_alpha=True)) for each in pictures}
    ) == len(kinds)


def test_neither_a_monster_s_name_nor_a_keepsake_changes_its_look():
    hound = CAST["R"].named_row
    assert looks.coat(kind_of("R", {**hound, "name": "Der Hund", "floats": True}), 0) == looks.coat(
        kind_of("R", hound), 0
    )
    assert looks.coat(kind_of("M", {"like": "wolf", "steps": (1,) * 6}), 0) == looks.coat(WOLF, 0)


def test_the_chance_of_being_cornered_is_near_what_every_throw_gives():
    level, moves = playing.level("P....WWE", shared_dice=True), "roll 1, roll 1, roll 1, take 1"
    cornered = 0
    for throw in product(FACES, repeat=3):
        state = state_after(level, f"{moves}, move b1, " + ", ".join(f"roll {pips}" for pips in throw))
        cornered += all(min(odds.risks(preview.for_die(state, die).state).values()) for die in (1, 2, 3))
    chooser = TileChooser(state_after(level, moves), [], points_the_way=False)
    assert cornering.chance_of_cornering(chooser.state, T("b1")) == pytest.approx(cornered / 216, abs=0.08)
    assert "would corner you" in describing.tile(chooser, with_odds=False)


def test_there_is_no_warning_far_from_the_monsters():
    level = playing.level("P" + "." * 20 + "EW", shared_dice=True)
    assert cornering.chance_of_cornering(state_after(level, "roll 1, roll 1, take 1"), T("b1")) == 0


@pytest.mark.parametrize(("ground", "leaves_none"), [(".", False), ("H", True)])
def test_a_snare_that_would_leave_no_bog_says_so(ground, leaves_none):
    level = CHARMS.put(playing.level(f"P{ground}" + "." * 20 + "EW", shared_dice=True), {2: (SNARE,)})
    state = state_after(level, "roll 1, roll 1, take 1, move b1, roll 2, roll 1, take 1")
    assert (sentences.NO_SNARE() in describing.held_die(TileChooser(state, [], False))) == leaves_none


def test_the_path_under_the_pointer_is_the_picked_one(game):
    set_out(game, MONSTER_CHASE)
    other = [widget for widget in game.scene.widgets if widget.id.startswith("offer ")][1]
    game.hover(other.rect.center)
    game.settle()
    assert game.scene.focus == other.id
