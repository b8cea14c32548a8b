"""A walk through every screen. Tests check each stop, and `tools.contact_sheets` photographs it."""

from tests.tour import cave, chase, endings, making, menus, phones, runs


def tour(game):
    """Yields a name at each stop."""
    game.hurry()
    for part in (menus.stops, making.stops, chase.stops, cave.stops, endings.stops, runs.stops, phones.stops):
        yield from part(game)
        game.app.go_home()
    yield "main menu with a save"
    game.choose("Unfinished games")
    yield "unfinished games"
    game.press("esc", "esc")
    yield "quit"
