"""What the page asks for is served, and all that it says comes from the game."""

import json
import re
from http.client import HTTPConnection
from random import Random

import pytest
from bs4 import BeautifulSoup

from cavegame.phones import screens
from cavegame.phones.paced_cave import PacedCave
from cavegame.phones.serving import PAGE_WORDS, open_server
from cavegame.rules import rules
from cavegame.rules.party import COLORS, Ability
from cavegame.seat import effects
from cavegame.session import DM, CaveSession
from engine.core import words
from engine.core.match import Match
from engine.storage.folders import shipped
from engine.storage.languages import Languages
from tests.cavegame.playing import cave
from tests.cavegame.twins import random_setup
from tests.made_up import MadeUp
from tests.phones.hosting import MATERIALS, SMALL_CAVE, table_for
from tests.phones.wire import WirePhone

PAGE = shipped("assets") / "phone"


@pytest.fixture
def server():
    server = open_server("127.0.0.1", 0, "abcdefgh", MATERIALS)
    yield server
    server.close()


def fetch(server, name, headers=()):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=5)
    connection.request("GET", f"/abcdefgh/{name}", headers=dict(headers))
    with connection.getresponse() as response:
        return response.status, response.read()


def messages_of_a_game(seed):
    """All that its seats are sent, while they press at random."""
    rng = Random(seed)
    paced = PacedCave(CaveSession(Match(rules, random_setup(rng, long_game=seed == 2))))
    paced.session.hand_over(DM, to_bot=False)
    for _ in range(120):
        paced.update(1)
        for seat, controls in paced.controls.items():
            screen, controls.look = screens.screen(controls), None
            yield {**screen, "notices": list(map(screens.notice, controls.take_notices()))}
            if screen["buttons"] and (seat in paced.awaited or rng.random() < 0.05):
                controls.press(rng.choice(screen["buttons"])["id"])


def test_every_file_that_the_page_names_is_served(server):
    source = "".join(path.read_text(encoding="utf-8") for path in PAGE.iterdir())
    named = set(re.findall(r'(?:src=|href=|url\(|from )"(?:\./)?([\w/-]+\.\w+)"', source))
    assert {"phone.css", "main.js", "link.js", "art/monster.svg", "art/rock.svg"} < named
    assert [name for name in named if fetch(server, name)[0] != 200] == []


def test_every_picture_and_sound_that_a_game_names_is_served_and_fetched_ahead(server):
    welcome = WirePhone(server.link("127.0.0.1")).welcome
    sent = json.dumps([message for seed in range(3) for message in messages_of_a_game(seed)])
    pictures = set(re.findall(r'"art": "([^"]+)"', sent)) | {f"ability-{ability}" for ability in Ability}
    pictures |= {"monster", *(f"explorer-{color}" for color in COLORS)}
    sounds = set(re.findall(r'"name": "([^"]+)", "pan"', sent))
    for value in vars(effects).values():
        textures = value.values() if isinstance(value, dict) else [value]
        sounds |= {each.sound for each in textures if isinstance(each, effects.Texture)}

    assert {"cavegame/stone", "cavegame/air", "ui/dice"} < sounds <= set(welcome["sounds"])
    assert {name for name in pictures - set(welcome["pictures"]) if "ability" not in name} == {"monster"}
    files = [f"art/{name}.svg" for name in {*pictures, *welcome["pictures"]}]
    files += [f"sounds/{name}.ogg" for name in welcome["sounds"]]
    assert [name for name in files if fetch(server, name)[0] != 200] == []


def test_the_page_holds_no_english_of_its_own():
    page = BeautifulSoup((PAGE / "index.html").read_text(encoding="utf-8"), "html.parser")
    labels = [tag.get(name, "") for tag in page.find_all() for name in ("alt", "aria-label", "data-retry")]
    texts = {*page.stripped_strings, *labels} - {""}
    assert texts == {f"${{{name}}}" for name in PAGE_WORDS}
    for script in PAGE.glob("*.js"):
        code = re.sub(r"/\*.*?\*/|//[^\n]*", "", script.read_text(encoding="utf-8"), flags=re.DOTALL)
        assert not re.findall(r"""["`][A-Z][a-z]+[ .]""", code), script.name


def test_the_page_is_served_in_the_games_language_and_its_words_stay_text(server):
    class Pointed(MadeUp):
        def gettext(self, message):
            return f'<"{super().gettext(message)}">'

    usual = words.language()
    words.set_language(Pointed())
    try:
        page = BeautifulSoup(fetch(server, "")[1], "html.parser")
        assert page.find(id="begin").text == page.find(id="begin").string == PAGE_WORDS["begin"]()
        assert page.find(id="loud")["alt"] == PAGE_WORDS["loud"]()
    finally:
        words.set_language(usual)
    assert "Tap to begin" not in page.text


def test_what_a_seat_was_told_can_be_sent_in_any_language():
    controls = PacedCave(CaveSession(cave(SMALL_CAVE, "roll 3", party="clairvoyant"))).controls["red"]
    controls.press("right")
    (felt,) = (notice for notice in controls.take_notices() if "stone" in str(notice.text))

    def sentences():
        screen = screens.screen(controls)
        shown = [screen[key] for key in ("summary", "prompt", "latest", "hint", "feelsLeft")]
        labels = [
            each["label"]
            for each in (*screen["buttons"], *screen["status"], screen["tile"], screen["ability"])
        ]
        return [screens.notice(felt)["say"], *shown, *labels, *screen["log"], screen["tile"]["description"]]

    english = sentences()
    with words.in_language(MadeUp()):
        made_up = " ".join(sentences())
    assert not {word for text in english for word in re.findall("[a-z]{4,}", text) if word in made_up}
    assert sentences() == english


def test_each_phone_has_its_own_language(tmp_path):
    class German(MadeUp):
        def info(self):
            return {"language": "de"}

    class Both(Languages):
        def load(self, code):
            return German() if code == "de" else super().load(code)

    (tmp_path / "languages").mkdir()
    (tmp_path / "languages" / "de.mo").touch()
    server = open_server("127.0.0.1", 0, "abcdefgh", MATERIALS._replace(languages=Both(tmp_path, print)))
    try:
        table, prompts = table_for(CaveSession(cave(SMALL_CAVE))), []
        for wanted in ("de-AT,de;q=0.9,en;q=0.8", "en-GB"):
            phone = WirePhone(server.link("127.0.0.1"), additional_headers={"Accept-Language": wanted})
            table.serve(server.phones)
            prompts.append(phone.wait_for(bool)["prompt"])
        page = fetch(server, "", {"Accept-Language": "de"})[1].decode()
    finally:
        server.close()
    assert prompts == [German().gettext("Who are you?"), "Who are you?"]
    assert '<html lang="de">' in page
    assert "Tap to begin" not in page
