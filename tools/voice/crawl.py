"""Goes through the real screens, and notes all that they could say."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from engine.scenes.game_scenes import scenes_of
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Press
from engine.ui.widgets import Button, Choice, Tabs, sentence
from engine.ui.widgets.listing import Listing

# Only these buttons are pressed: others quit, or start other programs. Every screen on the way is read.
CAVE, CHASE = "The Cave Game", "Monster Chase"
ROUTES = (
    ("Options", "Keys and buttons"),
    (CHASE, "Today"),
    (CAVE, "More", "How to play"),
    (CAVE, "Players"),
    (CAVE, "Play", "Pause", "Save and leave"),
    (CHASE, "More", "How to play"),
)
SHUFFLES = 60  # For each choice on a screen: which abilities a seat is offered depends on the other seats.


def crawl(app: App) -> Iterator[str]:
    yield from _packs(app)
    for route in ROUTES:
        app.go_home()
        yield from _read(app)
        for label in route:
            _press(app, label)
            yield from _read(app)


def _packs(app: App) -> Iterator[str]:
    """Every stop of every shipped pack. A description is recorded only where no picture goes with it."""
    for game in app.games:
        for file in (file for pack in app.library.shipped_packs(game) for file in pack.levels):
            app.go_home(scenes_of(game).home(app, file))
            widgets = app.scene.widgets if scenes_of(game).secret_maps else app.scene.controls
            yield from (words for widget in widgets for words in (widget.spoken, widget.help))


def _press(app: App, label: str) -> None:
    buttons = {each.label: each for each in app.scene.controls if isinstance(each, Button)}
    for tabs in (each for each in app.scene.controls if isinstance(each, Tabs)):
        for page, name in tabs.names.items():
            buttons[name] = Button(tabs.rect, name, partial(tabs.choose, page))
    if label not in buttons:
        raise LookupError(
            f"There is no '{label}' among {list(buttons)}. Mend ROUTES in tools/voice/crawl.py."
        )
    buttons[label].press(Press(intents.CONFIRM))
    app.scene.refresh()


def _read(app: App) -> Iterator[str]:
    scene, rng = app.scene, Random(1)
    yield sentence(scene.title)
    yield from _widgets(app)
    for widget in scene.controls:
        if isinstance(widget, Listing):
            yield from (replace(widget, selected=row).spoken for row in range(len(widget.items)))
    for _ in range(SHUFFLES * len(_choices(app))):
        choice = rng.choice(_choices(app))
        choice.choose(rng.choice(choice.options))
        scene.refresh()
        yield from _widgets(app)


def _choices(app: App) -> list[Choice]:
    return [widget for widget in app.scene.controls if isinstance(widget, Choice)]


def _widgets(app: App) -> Iterator[str]:
    for widget in app.scene.widgets:
        yield widget.spoken
        yield widget.help
        if isinstance(widget, Choice):
            yield from (replace(widget, value=option).spoken for option in widget.options)
