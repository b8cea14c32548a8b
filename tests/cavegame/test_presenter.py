"""The window and a phone draw one presenter, so a player is told the same by either."""

import json
from dataclasses import replace
from random import Random

import pytest

from cavegame.options import PlayMode
from cavegame.seat import sentences
from cavegame.seat.narration import SEEN
from cavegame.seat.text import mention, say, warn
from cavegame.session import CaveSession
from engine.phones.phone import Phone
from engine.ui import preferences
from engine.ui.speech.clips import sentences as split
from tests.cavegame.playing import cave
from tests.phones.hosting import table_for
from tests.phones.page_states import LONG_GAME
from tests.tour.cave import play_cave

TRAPS = "S.^..1X X.X.X.X XR...PX X.X.X.X X1..M.X XJXXXEX"
APART = "roll 2, feel b1, feel b2, move b2, roll 1, feel b1, move b1, roll 1, monster d5, roll 3"
KEYS = {"roll": "enter", "wait": "enter", "move": "enter", "climb": "up"}
# A phone speaks to its one player, where the window speaks to a room.
ADDRESSED = {
    "You hear nothing.": "Nobody hears a thing.",
    "You hear ": "Red hears ",
    "Fur brushes past you!": "Fur brushes past Red!",
}
SOUNDED_BY_THE_BIG_SCREEN = {("ui/dice", 0, 1)}  # The monster's die.


class Window:
    def __init__(self, game, match_options, played="roll 3", rows=TRAPS, party="clairvoyant"):
        self.game, self.words, self.sounds = game, [], set()
        game.set(preferences.DETAIL, "full")
        self.match = play_cave(game, played, rows, party, PlayMode.EYES_CLOSED, **match_options)
        game.wait(1, step=0.25)
        game.app.speech.say = lambda text, **_: self.words.extend(split(text))
        game.app.audio.play = lambda name, pan=0, pitch=1, volume=1: self.sounds.add((name, pan, pitch))

    def press(self, button):
        """What it said and sounded, but for which keys to press."""
        self.words.clear()
        self.sounds.clear()
        if button.startswith(("use", "take", "stay")):  # The window has menus and questions for these.
            scene = self.game.scene
            scene.play(next(action.move for action in scene.presenter.actions() if action.id == button))
            self.game.settle()
        else:
            self.game.press(KEYS.get(button, button))
        self.game.wait(1, step=0.25)
        return {each for each in self.words if not each.startswith("Press ")}, self.sounds


class PhoneAtTheTable:
    def __init__(self, match):
        planned = CaveSession(match)
        self.table, self.phone, self.sent = table_for(planned), Phone(), []
        self.phone.send = lambda text: self.sent.append(json.loads(text))
        self.press("sit red")
        self.table.begin(planned)
        self.table.serve([self.phone])

    @property
    def screen(self):
        return self.phone.shown

    @property
    def prompt(self):
        return f"{self.screen['prompt']} {self.screen['advice']}".strip()

    def press(self, button):
        """What its live region said, and what it sounded."""
        self.sent.clear()
        self.phone.waiting.append({"n": 1, "do": "press", "id": button, "at": self.screen.get("at")})
        self.table.serve([self.phone])
        while self.table.cave and not (self.screen["myTurn"] or self.screen["screen"] == "over"):
            self.table.cave.update(2)
            self.table.serve([self.phone])
        notices = [notice for state in self.sent for notice in state["notices"]]
        said = " ".join(notice["say"] for notice in notices)
        for to_you, to_the_room in ADDRESSED.items():
            said = said.replace(to_you, to_the_room)
        for kind, seen in SEEN.items():  # The window is played with eyes closed.
            said = said.replace(seen(), kind.row.found())
        sounds = {tuple(each.values()) for notice in notices for each in notice["sounds"] + notice["breeze"]}
        return set(split(said)), sounds


@pytest.mark.parametrize(("seed", "hearing"), [(1, True), (2, False), (3, True), (7, True)])
def test_one_game_through_the_window_and_a_phone_tells_the_same(game, seed, hearing):
    rng, prompts = Random(seed), set()
    window = Window(game, {"hearing": hearing, "forgiving": True, "extra_hp": 9, "seed": seed})
    phone = PhoneAtTheTable(window.match.branch(len(window.match.steps)))
    for _ in range(90):
        prompt = str(game.scene.bar.prompt().text)
        prompts.add(prompt)
        assert phone.prompt == prompt
        buttons = [each for each in phone.screen["buttons"] if each["group"] != "ability" and each["enabled"]]
        assert {each["label"] for each in buttons if each["group"] == "main"} <= {
            each.label for each in game.scene.controls
        }

        button = rng.choice(buttons)["id"]
        phone_words, phone_sounds = phone.press(button)
        if phone.screen["screen"] == "over":
            break
        words, sounds = window.press(button)

        # Each leaves out what its prompt says anyway.
        prompted = {*split(phone.prompt), "It is Red's turn."}
        assert phone_words - prompted == words - prompted
        assert phone_sounds - SOUNDED_BY_THE_BIG_SCREEN == sounds - SOUNDED_BY_THE_BIG_SCREEN - {
            ("cavegame/monster", 0, 1)
        }
    assert sentences.TRAP_IS_NEAR() in prompts


@pytest.mark.parametrize("ability", ["toolkit", "flashbang", "beartrap", "teleporter", "shoes"])
def test_an_ability_tells_the_same_through_the_window_and_a_phone(game, ability):
    window = Window(game, {"hearing": True}, APART, party=f"{ability} clairvoyant")
    phone = PhoneAtTheTable(window.match.branch(len(window.match.steps)))
    offered = {each["id"]: each["label"] for each in phone.screen["buttons"] if each["group"] == "ability"}
    own = (
        each
        for each in game.scene.presenter.actions()
        if each.group == "ability" and each.move.color == "red"
    )
    assert offered == {each.id: str(each.label) for each in own}

    (phone_words, phone_sounds), (words, sounds) = phone.press(min(offered)), window.press(min(offered))

    assert phone.prompt == str(game.scene.bar.prompt().text)
    assert (f"cavegame/{ability}", 0, 1) in phone_sounds & sounds
    assert phone_words >= words - set(split(phone.prompt)) > set()


def test_open_dice_counts_a_gem_a_look_and_a_held_breath_tell_the_same(game):
    window = Window(game, {"hearing": True, **LONG_GAME}, "roll 4, roll 1", "S.G.^ ..... ....E JX.M.")
    phone, told = PhoneAtTheTable(window.match.branch(len(window.match.steps))), set()
    for button in ("take 1", "use clairvoyant", "right", "right", "move", "take 1", "stay"):
        assert phone.prompt == str(game.scene.bar.prompt().text)
        (phone_words, _), (words, _) = phone.press(button), window.press(button)
        prompted = {*split(phone.prompt), "It is Red's turn."}
        assert phone_words - prompted == words - prompted
        told |= words
    assert all(word in str(told) for word in ("gem", "breath", "steps away", "No trap"))


def test_a_phones_caption_leads_with_the_warning():
    match = cave("S..^.E JXXXXX XM.XXX", "roll 4, feel b1", forgiving=True, hearing=True)
    phone = PhoneAtTheTable(match)
    phone.press("right")
    assert phone.screen["latest"].startswith("A draught warns of a trap. You feel bare stone.")


def test_a_phone_is_not_told_where_a_friend_in_a_pit_is():
    played = "roll 1, feel b1, move b1, roll 2, feel b1, feel c1, roll 1, monster c3"
    phone = PhoneAtTheTable(cave("S.P.E JXXXX XM.XX", played, party="clairvoyant shoes"))
    assert phone.prompt == "Red, roll the die. Blue calls for help! Feel the pit to free them."


def test_a_caption_has_a_players_own_name_and_the_narrator_the_colour():
    red = cave("SE JX XM X.").state.players[0]
    text = say(sentences.HURT, name=replace(red, name="Blue {name}"))
    assert (str(text), text.spoken) == ("Blue {name} is hurt.", "Red is hurt.")


def test_urgency_orders_and_thins_a_text():
    text = mention(sentences.FEEL) + say(sentences.NO_FEELS) + warn(sentences.DRAUGHT)
    assert str(text.urgent_first) == "A draught warns of a trap. Feel your way. You have no feels left."
    assert str(text.brief) == "You have no feels left. A draught warns of a trap."
