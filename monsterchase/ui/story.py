"""The opening: three pictures, shown on request."""

from functools import partial
from typing import NamedTuple

from engine.core.words import Message
from engine.scenes.play.story import StoryPagesScene
from engine.ui import preferences
from engine.ui.app import App
from engine.ui.scene import Scene


class Page(NamedTuple):
    sound: str
    heading: Message
    words: Message
    gentle_words: Message | None = None


PAGES = (
    Page(
        "wake",
        Message("Cold moss, black trees"),
        Message("You open your eyes in a dark forest, and cannot think how you came here."),
    ),
    Page(
        "snap",
        Message("Snap!"),
        Message(
            "A branch breaks. Something tall is picking its way between the trunks, toward your lantern."
        ),
        Message("A twig cracks. Somebody has seen your lantern, and wants to play."),
    ),
    Page(
        "scream",
        Message("How long can you last?"),
        Message("It screams, and the whole forest screams back. Then it charges."),
        Message("It is a game of tag, and here it comes!"),
    ),
)


def opening(app: App, number: int = 1) -> Scene:
    page = PAGES[number - 1]
    app.audio.play(f"monsterchase/{page.sound}")
    then = partial(opening, app, number + 1) if number < len(PAGES) else None
    gentle = page.gentle_words if app.settings.is_on(preferences.GENTLE) else None
    return StoryPagesScene(
        app, page.heading(), (gentle or page.words)(), "", f"monsterchase/story-{number}", then
    )
