"""All that a player sees or hears is a message, and there is room for it in a longer language."""

import re
from gettext import NullTranslations

import pytest

from engine.core.words import set_language
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Choice
from tests.made_up import MadeUp
from tests.tour.steps import NAMES, USERS_TEXTS
from tests.tour.whole import tour
from tools.messages import source


def test_no_english_in_the_source_is_outside_a_message():
    assert [str(found) for found in source.loose_english()] == []


def test_english_outside_a_message_is_noticed(tmp_path):
    (tmp_path / "a.py").write_text('say(f"You found {it}.", tr("Well done, {name}.", name="The wolf"))')
    assert [found.text for found in source.loose_english([tmp_path])] == ["You found ", "The wolf"]


@pytest.fixture
def drawn(monkeypatch):
    texts, draw = set(), Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda self, text, *how, **more: texts.add(text) or draw(self, text, *how, **more)
    )
    yield texts
    set_language(NullTranslations())


def english_in(text, users_texts):
    """Every word of the made-up language has an accent. A user's words, a path and a quoted key need none."""
    for whole in users_texts:
        text = text.replace(whole, " ")
    text = re.sub(r"[A-Za-z ,]*…|\S*[/\\]\S*|'[^']+'|“[^”]+”", " ", text)
    return [word for word in re.findall(r"\w+", text) if re.fullmatch("[A-Za-z]{3,}", word)]


def test_the_tour_in_a_made_up_language_has_no_english_and_nothing_cut_off(game, drawn):
    set_language(MadeUp())
    game.scene.refresh()
    english, cut = {}, {}
    for name in tour(game):
        files = sorted((path.name for path in game.app.folder.rglob("*")), key=len, reverse=True)
        drawn.clear()
        game.picture()
        heard = [words for widget in game.scene.widgets for words in (widget.spoken, widget.help)]
        english |= {text: name for text in {*drawn, *heard} if english_in(text, [*USERS_TEXTS, *files])}
        cut |= {text: name for text in game.app.canvas.cut_short - set(cut) if NAMES[2][:20] not in text}
    assert english == {}
    assert cut == {}


def test_a_choice_draws_a_user_s_text_as_it_was_typed(game, monkeypatch):
    drawn, place = [], game.app.canvas.area
    monkeypatch.setattr(Canvas, "text", lambda self, text, *how, **more: drawn.append(text))
    Choice(place, "Table", ["de Vries"], "de Vries", print).draw_value(game.app.canvas, place)
    assert drawn == ["de Vries"]
