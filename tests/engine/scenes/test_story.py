"""A level's story and ending are shown whole, and once."""

from dataclasses import replace

from docs.example.star_hunt import STAR_HUNT
from engine.core.grid import Grid
from engine.scenes.game_scenes import scenes_of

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
    game.scene.play_again()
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
