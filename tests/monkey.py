"""Random keys, clicks, pad events, resizes and focus changes, over every screen."""

import json
import random
from collections import Counter
from itertools import islice, product
from unittest import mock

import pygame

from engine.core.run import Plan
from engine.scenes import desktop
from engine.scenes.runs import run_scene
from engine.storage.people import Household
from engine.storage.run_file import RunFile
from engine.storage.writer import Writer
from engine.ui import preferences
from engine.ui.input import intents
from tests.driver import key_events
from tests.tour.whole import tour
from tests.virtual_pad import BUTTONS, VirtualPad

KEYS = (
    *["enter"] * 14,
    *["up", "down", "left", "right"] * 5,
    *[
        "tab",
        "shift+tab",
        "shift+left",
        "shift+right",
        "space",
        "esc",
        "backspace",
        "f2",
        "ctrl+z",
        "ctrl+v",
        "ctrl+a",
        "home",
        "end",
        "pagedown",
        "=",
        "-",
    ],
    *"1234567890abcdefghijklmnopqrstuvwxyz",
)
STOPS = 180  # At least as many as the tour has.
TURNS = 4
SIZES = ((640, 360), (960, 540), (701, 633), (1100, 400))


def rampage(game, seed, events, draw_one_in=25):
    """Sets out from the stop of the tour that the seed picks. Returns how many events each screen got."""
    for _ in islice(tour(game), 1 + seed % STOPS):
        pass
    return random_input(game, seed, events, draw_one_in)


def rampage_through_runs(game, seed, events, draw_one_in=25):
    """Two people take turns at both games' runs. All that they leave must open again, as they left it."""
    app, chance, seen = game.app, random.Random(seed), Counter()
    app.household.add("Inés")
    for turn in range(TURNS):
        app.household.switch_to(chance.choice(app.household.present()))
        app.follow_language()
        played = app.games[(seed + turn) % len(app.games)]
        rules = played.parts.run
        plan = Plan(seed, chance.randint(1, len(rules.tiers)), chance.choice(list(rules.kits)))
        unfinished = next(iter(app.person.runs.unfinished(played.id)), None)
        app.go_home(run_scene.resume(app, unfinished) if unfinished else run_scene.begin(app, played, plan))
        seen += random_input(game, chance.random(), events // TURNS, draw_one_in)
    app.writer.finish()
    _check_what_is_stored(app)
    return seen


def _check_what_is_stored(app):
    def holdings(household):
        people = household.everyone()
        return json.dumps({each.id: (each.name, each.runs.unfinished()) for each in people}, sort_keys=True)

    troubles = []
    writer = Writer(app.folder, troubles.append)
    stored = Household(app.folder, app.games, writer)
    assert holdings(stored) == holdings(app.household)
    for person, played in product(stored.everyone(), app.games):
        assert all(RunFile.load(person.runs, played, name) for name in person.runs.unfinished(played.id))
    writer.finish()
    assert not troubles


def random_input(game, seed, events, draw_one_in=25):
    """From the screen that is showing, and then back to the main menu."""
    chance, seen = random.Random(seed), Counter()
    game.set(preferences.SPEED, chance.choice(preferences.SPEED.choices))
    pad = VirtualPad(game)
    with mock.patch.object(desktop, "_launch"):
        for _ in range(events):
            seen[game.screen] += 1
            if chance.random() < 0.002:
                pad.unplug()
                pad = VirtualPad(game)
            _one_event(game, chance, pad)
            game.app.frame(chance.choice((0.016, 0.016, 0.1, 0.5)))
            if not chance.randrange(draw_one_in):
                game.picture()
        pad.unplug()
        _find_the_way_home(game)
    return seen


def _one_event(game, chance, pad):
    kind, (width, height) = chance.random(), game.app.window.native.size
    controls = game.scene.controls
    at = (chance.uniform(0, width), chance.uniform(0, height))
    if controls and chance.random() < 0.5:
        at = tuple(part / game.app.window.units_per_point for part in chance.choice(controls).rect.center)
    if kind < 0.58:
        game.post(*key_events(chance.choice(KEYS)))
    elif kind < 0.72:
        game.post(
            *(pygame.Event(each, pos=at, button=1) for each in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        )
    elif kind < 0.8:
        buttons = chance.choice(((0, 0, 0), (1, 0, 0), (0, 0, 1)))
        game.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=buttons))
    elif kind < 0.82:
        game.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=chance.choice((-1, 1))))
    elif kind < 0.95:
        button = chance.choice([*BUTTONS, "a", "a"])
        pad.hold(button, 1)
        pad.hold(button, 0)
    elif kind < 0.97:
        pad.tilt(chance.randrange(6), chance.choice((-32768, 0, 0, 32767)))
    elif kind < 0.985:
        game.type(chance.choice(("a", "Ж", "迷", "#", ": ", "'", "\U0001f3b2")))
    elif kind < 0.997:
        game.post(
            pygame.Event(
                chance.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED))
            )
        )
    else:
        game.resize(chance.choice(SIZES))


def _find_the_way_home(game):
    """No dead end: from anywhere, the plainly labelled ways out lead to the main menu."""
    ways_out = ("Save and leave", "Leave", "Throw", "Back to the map", "Done", "Resume", "Back")
    game.set(preferences.LANGUAGE, "en")  # The random presses may have chosen another.
    game.app.follow_language()
    for scene in game.app.scenes:
        scene.rebuild()
    for _ in range(200):
        if len(game.app.scenes) == 1:
            return
        labels = [each.label for each in game.scene.controls if not game.scene.takes_text]
        way = next((label for start in ways_out for label in labels if label.startswith(start)), None)
        if way:
            game.click(way)
            game.wait(0.5, step=0.5)
        elif game.screen == "ClairvoyantScene" and not game.scene.controls:
            game.wait(7, step=0.5)
        elif game.screen == "ClairvoyantScene":
            game.click(game.scene.controls[0].id)
        else:
            game.post(*key_events(game.app.controls.bound(intents.BACK, pad=False)[0]))
    raise AssertionError(f"no way home from {[type(scene).__name__ for scene in game.app.scenes]}")
