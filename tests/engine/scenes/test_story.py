"""A level's story and ending are shown whole, and once."""

from dataclasses import replace

import pytest

from docs.example.star_hunt import STAR_HUNT
from engine.core.grid import Grid
from engine.scenes.game_scenes import scenes_of
from engine.ui import preferences

LONG = "\n".join(
    f"Part {number}. " + "The stars fell into the yard one by one. " * number for number in range(1, 16)
)


def play(game, **texts):
    level = replace(STAR_HUNT.level("Yard", Grid(("PS",))), **texts)
    game.app.push(scenes_of(STAR_HUNT).try_out(game.app, level))
    game.settle()


def read_pages(game):
    words = []
    while game.screen == "StoryPagesScene":
        game.picture()
        words += max((widget.label for widget in game.scene.widgets), key=len).split()
        game.wait(0.5)
        game.press("enter")
    assert not game.app.canvas.cut_short
    return words


def test_a_long_story_and_ending_lose_no_word_and_the_story_is_not_told_again(game):
    play(game, story=LONG, ending=LONG)
    assert read_pages(game) == LONG.split()
    for _ in range(2):
        game.wait(0.5)
        game.press("enter")
    assert read_pages(game) == LONG.split()
    game.scene.again().action()
    assert game.screen == "BasicPlayScene"


def test_a_few_words_get_large_type_on_a_page_that_fits_them(game):
    def text_of(story):
        play(game, story=story)
        return max(game.scene.widgets, key=lambda widget: len(widget.label))

    card, book = text_of("Happy birthday!\nLove, Mum"), text_of(LONG)
    assert card.style.size > 1.5 * book.style.size
    assert card.rect.height < book.rect.height


def test_a_short_story_costs_no_press_and_covers_no_tile(game):
    play(game, story="Find the star.")
    assert game.screen == "BasicPlayScene"
    assert game.scene.banner_rect.height
    assert not game.scene.banner_rect.colliderect(game.scene.board_rect)


def test_blank_lines_make_paragraphs(game):
    play(game, story="Once there was a wood.\n\n \n\nNobody went there\n  after dark.\n")
    assert "Once there was a wood.\n\nNobody went there\nafter dark." in game.words


@pytest.mark.parametrize("story", ["WWWW MMMM " * 300, "x" * 3000, "a\n\n" * 40, "i " * 2000])
def test_every_letter_is_shown_whatever_the_shape_of_the_text(game, story):
    game.set(preferences.TEXT_SIZE, preferences.TEXT_SIZE.choices[-1])
    play(game, story=story)
    shown = ""
    while game.screen == "StoryPagesScene":
        game.picture()
        shown += [widget for widget in game.scene.widgets if not widget.focusable][-1].label
        game.press("enter")
    assert "".join(shown.split()) == "".join(story.split())
    assert not game.app.canvas.cut_short


def test_a_very_long_story_is_read_to_its_end_or_skipped(game):
    story = "The stars fell into the yard one by one. " * 1500 + "\n\nThe end."
    play(game, story=story)
    game.choose("Skip")
    assert game.screen == "BasicPlayScene"
    game.app.go_home()
    play(game, story=story)
    while "The end." not in game.words:
        assert game.screen == "StoryPagesScene"
        game.press("enter")
    game.choose("Earlier")
    assert "The end." not in game.words
