"""A key in a forgotten window brings it up to date, and never puts the save back."""

from engine.session.seats import PLAYER
from monsterchase.game import MONSTER_CHASE
from tests.storing import Folder
from tests.tour.chase import play_chase


def test_a_key_in_the_forgotten_window_shows_the_game_as_it_now_stands(game, home):
    play_chase(game, "start b1")
    game.press("enter")
    game.app.saves.wait()
    path = game.scene.session.store.path

    other = Folder(home).saves
    _, match = other.load(path)
    session = MONSTER_CHASE.session(match)
    session.submit(PLAYER, match.legal_moves()[0])
    other.save(path, match)
    other.wait()

    game.press("enter")
    assert game.scene.session.match.moves[: len(match.moves)] == match.moves
    game.app.saves.wait()
    assert other.load(path)[1].moves[: len(match.moves)] == match.moves
