"""Text boxes, lists and text in any script."""

from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from pygame import FRect

from engine.core.words import tr
from engine.scenes.dialogs.text_entry import TextEntry
from engine.ui import theme
from engine.ui.input.intents import Intent
from engine.ui.render import fonts
from engine.ui.render.fonts import OURS, Typeface, runs
from engine.ui.scene import Scene
from engine.ui.widgets import Button
from engine.ui.widgets.listing import Listing, ListRow

DANA = "\u05d3\u05e0\u05d4"
STORY = " ".join(f"word{number}" for number in range(700))


def ask(game, text="", **how):
    answers = []
    game.app.push(TextEntry(game.app, "Name", text, answers.append, **{"longest": 40, **how}))
    return answers


@pytest.fixture
def clipboard(monkeypatch):
    held = SimpleNamespace(text="")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held.text)
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: setattr(held, "text", text))
    return held


def drag(game, start, end):
    game.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=game.hover(start), button=pygame.BUTTON_LEFT))
    game.post(pygame.Event(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0)))


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ("", "Old Fresto"),
        ("left left left left", "Old Forest"),
        ("home", "oOld Frest"),
        ("home end backspace", "Old Freso"),
        ("home delete", "old Frest"),
        ("shift+left shift+left", "Old Freo"),
        ("ctrl+shift+left", "Old o"),
        ("ctrl+backspace ctrl+z", "Old o"),
        ("ctrl+a", "o"),
    ],
)
def test_a_letter_goes_where_the_caret_is(game, keys, wanted):
    answers = ask(game, "Old Frest")
    game.press(*keys.split())
    game.type("o")
    game.press("enter")
    assert answers == [wanted]


def test_undo_takes_back_a_word_at_a_time_and_redo_returns_it(game):
    ask(game)
    for letter in "two words":
        game.type(letter)
    game.press("ctrl+z")
    assert game.scene.text == "two"
    game.press("ctrl+y")
    assert game.scene.text == "two words"


@pytest.mark.parametrize(("lines", "wanted"), [(1, "one two"), (5, "one\ntwo")])
def test_pasted_lines_stay_apart(game, clipboard, lines, wanted):
    clipboard.text = "one\r\ntwo\r\n"
    ask(game, lines=lines)
    game.press("ctrl+v")
    assert game.scene.text == wanted


def test_the_mouse_selects_and_what_is_cut_can_be_pasted(game, clipboard):
    ask(game, "Forest")
    box = game.control("text").rect
    drag(game, box.center, box.midleft)
    game.press("ctrl+x")
    assert (game.scene.text, clipboard.text) == ("", "Forest")


def test_a_clipboard_that_is_not_text_gives_a_notice(game, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", b"Caf\xe9".decode)
    ask(game)
    game.press("ctrl+v")
    assert "cannot be read as text" in game.app.notices.showing


def test_text_past_the_limit_is_refused_aloud(game):
    ask(game, STORY, longest=len(STORY))
    game.type("!")
    game.picture()
    assert game.scene.text == STORY
    assert f"room for {len(STORY):,} letters" in game.app.notices.showing


def test_a_story_has_lines_and_is_not_lost_to_escape(game):
    answers = ask(game, STORY, lines=8, longest=10_000)
    game.press("ctrl+home", "down", "enter")
    game.picture()
    game.press("esc")
    game.choose("Keep it")
    assert answers[0].replace("\n", "") == STORY
    assert 40 < answers[0].index("\n") < 90


def test_what_an_input_method_is_composing_is_drawn_but_not_yet_typed(game):
    ask(game)
    before = pygame.image.tobytes(game.picture(), "RGB")
    game.post(pygame.Event(pygame.TEXTEDITING, text="ni", start=0, length=2))
    assert pygame.image.tobytes(game.picture(), "RGB") != before
    assert game.scene.text == ""


def test_keys_belong_to_an_input_method_while_it_is_composing(game):
    answers = ask(game, "ab")
    game.post(pygame.Event(pygame.TEXTEDITING, text="ni", start=0, length=2))
    game.press("left", "backspace", "esc", "enter")
    game.type("\u306b")
    assert not answers
    game.press("enter")
    assert answers == ["ab\u306b"]


def test_text_that_is_too_long_already_can_be_changed_and_moved_whole(game, clipboard):
    answers = ask(game, STORY, lines=8)
    game.press("backspace")
    game.type("!?")
    game.press("ctrl+a", "ctrl+x", "ctrl+v", "ctrl+enter")
    assert answers == [f"{STORY[:-1]}!?"]


def test_a_pad_types_with_keys_on_the_screen(game, plug_in):
    pad = plug_in(game)
    pad.press("left")
    ask(game)
    pad.press("down", "a", "a")
    assert game.scene.text == "Aa"


class Names(Scene):
    NAMES = (*(f"Level {number}" for number in range(200)), "Pond", "Sand", "Swamp", "The Wood", "Zo\u00eb")
    selected = played = 0

    def build(self, canvas):
        rows, select = list(map(ListRow, self.NAMES)), lambda index: setattr(self, "selected", index)
        yield Listing(FRect(0, 0, 400, 460), "Levels", rows, self.selected, select, print, id="list")
        play = Intent("play", "Play", ("p",))
        yield Button(FRect(500, 0, 99, 50), "Play", lambda: setattr(self, "played", 1), shortcut=play)


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ("end", "Zo\u00eb"),
        ("end home", "Level 0"),
        ("pagedown pagedown pageup", "Level 10"),
        ("s w", "Swamp"),
        ("s s", "Swamp"),
        ("w o o", "The Wood"),
        ("z o e", "Zo\u00eb"),
        ("l e v e l space 1 7", "Level 17"),
        ("shift+p", "Pond"),
        ("p", "Level 0"),
    ],
)
def test_keys_find_a_row_of_a_list(game, keys, wanted):
    game.app.push(scene := Names(game.app))
    game.press(*keys.split())
    assert scene.NAMES[scene.selected] == wanted
    assert scene.played == (keys == "p")


def test_a_lists_scroll_bar_drags_even_when_the_mouse_strays(game):
    game.app.push(scene := Names(game.app))
    drag(game, (384, 20), (200, 230))
    assert scene.selected == len(scene.NAMES) // 2


def test_an_emoji_leaves_the_letters_before_it_as_they_are(game):
    typeface = Typeface("bold", 30)
    assert [(run.text, run.fonts == OURS) for run in runs("Zo\u00eb \U0001f382")] == [
        ("Zo\u00eb ", True),
        ("\U0001f382", False),
    ]
    plain, with_cake = (typeface.render(text, theme.TEXT) for text in ("Zo\u00eb", "Zo\u00eb \U0001f382"))
    start = with_cake.subsurface(0, 0, plain.width, with_cake.height)
    assert pygame.mask.from_surface(start).count() == pygame.mask.from_surface(plain).count()


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        (f"{DANA} won in 12 moves", [(DANA, True), (" won in 12 moves", False)]),
        (f"By {DANA} 12", [("By ", False), (DANA, True), (" 12", False)]),
        (f"{DANA} 1.5!", [("!", True), ("1.5", False), (" ", True), (DANA, True)]),
    ],
)
def test_only_the_hebrew_runs_leftward(line, from_the_left):
    assert [(run.text, run.leftward) for run in runs(line)] == from_the_left


def test_a_hebrew_name_keeps_its_own_number_and_leaves_the_sentence_its_own():
    line = tr("{number}. {name}.", number=3, name=f"{DANA} 2")
    assert [run.text for run in runs(line)] == ["3. ", "2", " ", DANA, "."]


def test_a_font_is_found_by_the_letters_that_it_has(game, monkeypatch):
    greek = str(Path(pygame.__file__).with_name(pygame.font.get_default_font()))
    installed = {"latin": str(fonts.FILES["regular"]), "unheard of": greek}
    monkeypatch.setattr(pygame.font, "get_fonts", installed.keys)
    monkeypatch.setattr(pygame.font, "match_font", installed.get)
    assert fonts._file_with.__wrapped__("\u03be", "latin") == greek
