"""The session's own behaviour, on the example game."""

from pathlib import Path

import pytest

from docs.example.star_hunt import STAR_HUNT, Walk
from engine.core.dice import Roll
from engine.core.grid import Grid, Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.core.moves import IllegalMove
from engine.core.rules import Setup
from engine.session.notes import Notes
from engine.session.ranking import league
from engine.session.seats import PLAYER

STAR, FLOOR = Walk(Tile(0, 0)), Walk(Tile(0, 2))


class Store:
    path = Path("game.yaml")

    def __init__(self):
        self.saves, self.results = [], []

    def save(self, match, wait):
        self.saves.append((len(match.moves), wait))

    def keep_result(self, result, date):
        self.results.append((result.points, date))


def session(store=None, **notes):
    match = Match(STAR_HUNT.rules, Setup(Level("starhunt", "Test", Grid(("SP.",)), {})))
    match.notes = notes
    return STAR_HUNT.session(match, store)


def test_only_a_seat_may_move_and_only_the_session_picks_the_die():
    game = session()
    assert game.awaiting() == {PLAYER}
    assert not game.step()
    with pytest.raises(IllegalMove, match="not your turn"):
        game.roll("a stranger")
    with pytest.raises(IllegalMove, match="its own dice"):
        game.submit(PLAYER, Roll(6))
    assert game.match.moves == []


def test_real_dice_are_noted_and_ranked_apart_but_not_allowed_in_a_challenge():
    game, daily = session(), session(daily="2026-12-25")
    game.wants_real_dice = daily.wants_real_dice = True
    game.submit(PLAYER, Roll(6))
    assert (league(game.notes), game.match.notes) == ("real dice", {"dice": "real"})
    with pytest.raises(IllegalMove):
        daily.submit(PLAYER, Roll(6))


def test_the_result_is_kept_with_the_last_move_and_only_changes_are_saved():
    store = Store()
    game = session(store, date="Monday")
    game.save()
    game.roll(PLAYER)
    game.submit(PLAYER, STAR)
    assert (store.saves, store.results, game.awaiting()) == ([(2, True)], [(-1, "Monday")], set())
    game.save()
    assert store.saves == [(2, True)]


def test_rewinding_is_saved_and_a_note_leaves_unknown_notes():
    store = Store()
    game = session(store, weather="fine")
    game.roll(PLAYER)
    die = game.match.moves[0]
    game.submit(PLAYER, FLOOR)
    game.rewind(1)
    game.note(Notes(assisted=True))
    game.save()
    assert (game.match.moves, game.match.notes) == ([die], {"weather": "fine", "assisted": "yes"})
    assert store.saves == [(1, False)]


def test_notes_come_back_from_their_text():
    notes = Notes("Monday", True, True, True, "2026-12-25", True)
    assert Notes.parse(notes.texts()) == notes
    assert league(Notes(daily="2026-12-25", assisted=True)) == "daily 2026-12-25, assisted"
