"""The rules, the odds and the coach's tables follow a monster's kind."""

from dataclasses import replace

import pytest

from engine.core.dice import ROLLS
from engine.core.grid import STRAIGHT, Tile
from monsterchase.ai import odds
from monsterchase.ai.printed import patch
from monsterchase.ai.printed.numbered_board import NumberedBoard
from monsterchase.rules import rules
from monsterchase.rules.monsters import STAG, MonsterKind
from monsterchase.rules.moves import Walk
from tests.monsterchase.playing import chase

SLOW = MonsterKind("slow", STRAIGHT, steps=(1, 1, 2, 2, 3, 3))


@pytest.mark.parametrize(("kind", "risk"), [(STAG, 5 / 6), (SLOW, 2 / 6)])
def test_all_agree_on_where_it_lands(kind, risk):
    state = replace(chase("O... ...O", "start a1, roll 1").state, first_kinds=(kind,))
    move = Walk(Tile.parse("b1"))
    moved, _ = rules.apply(state, move)
    landed = tuple(rules.apply(moved, roll)[0].monsters[0] for roll in ROLLS)
    assert odds.landings(state, move) == (landed,)
    assert odds.risks(state)[move] == pytest.approx(risk)
    numbered = NumberedBoard(state.board, patch.whole(state.board), kind)
    player, monster = numbered.number[move.tile], numbered.number[state.monsters[0]]
    assert tuple(numbered.tiles[to[monster]] for to in numbered.landings[player]) == landed
