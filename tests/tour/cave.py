"""The tour of the Cave Game."""

from dataclasses import replace

from cavegame.game import CAVE_GAME
from cavegame.options import HEARING, ITSELF, ROLLS, PlayMode
from engine.core.match import Match
from tests.cavegame import playing as cave
from tests.tour.steps import guide, show

CAVE = "XXXXXXXXXXX XS..^.P..EX X.X.X.X.X.X X1..R...1.X XJXXXXX.XMX XXXXXXXXXXX"
MAZE = "XXXXXXXXXXX XS.......EX X.X.XXX.X.X X...P....MX XJXXXXXXXXX"
HUNTED = (
    "roll 5, feel c2, feel d2, feel e2, feel f2, feel g2, move g2, roll 4, feel b3, feel b4, feel c4, feel d4, "
    "move d4, roll 3, feel c2, feel d2, feel d3, move d3, roll 6, monster f2, roll 4, feel h2, feel h3"
)
CHAMBERS = "XXXXXXXXXXX XS...X...GX X......^..X X..^.X....X X...GX.M.EX XJXXXXXXXXX"
FELT_ABOUT = "roll 5, roll 2, roll 3, take 1, feel c2, feel d2, feel e2, feel e3, feel f3, move e2, take 1"
BETWEEN_TRAPS = "...S... ....... ^G^G^G^ G.G.X.X ^X^...M E.....J"
FULL_PARTY = "clairvoyant toolkit flashbang mirror"


def play_cave(
    game,
    moves,
    rows=CAVE,
    party=FULL_PARTY,
    way=PlayMode.LANTERN,
    theme="",
    hearing=False,
    bots=(),
    brisk=False,
    stalks=False,
    **options,
):
    played = cave.cave(rows, moves, party=party, **options)
    chosen = {**played.setup.options, "way": way} | ({HEARING: "yes"} if hearing else {})
    chosen |= {ROLLS: ITSELF} if brisk else {}
    chosen |= {"dm": "stalking"} if stalks else {}
    seats = tuple({**seat, "bot": "yes"} if seat["color"] in bots else seat for seat in played.setup.players)
    level = replace(played.setup.level, theme=theme)
    match = Match(played.rules, replace(played.setup, level=level, players=seats, options=chosen))
    for move in played.moves:
        match.play(move)
    show(game, CAVE_GAME, match)
    game.settle()
    return match


def play_long(game, moves, rows=CHAMBERS, party="clairvoyant beartrap", **options):
    rules = {"open_dice": True, "may_stay": True, "counted_draughts": True, "look_radius": 3, "rounds": 9}
    return play_cave(game, moves, rows, party, hearing=True, brisk=True, **rules | options)


def _long_game_stops(game):
    heard = FELT_ABOUT + ", feel c2, feel c3, move c3, monster g3, roll 4, roll 1, roll 2"
    play_long(game, heard, theme="mine")
    game.press("f", "down", "down", "left", "enter")
    yield "cave: take a die"
    game.press("enter", "1", "1")
    yield "cave: counts, and the short look"
    play_long(game, heard.replace("roll 4", "roll 6") + ", take 1, feel e3, feel e4", stalks=True)
    yield "cave: the price of a noise"
    play_long(game, "roll 2, roll 5, roll 3, take 2, feel d2", BETWEEN_TRAPS, stalks=True)
    game.press("f", "down", "f", "f", "left", "f")
    yield "cave: a law, and its marks"
    play_long(game, "roll 1, roll 2, roll 3, roll 4, roll 5", party=FULL_PARTY, way=PlayMode.EYES_CLOSED)
    yield "cave: open dice with eyes closed"
    play_long(game, FELT_ABOUT, way=PlayMode.DM)
    game.press("enter")
    yield "cave: counts for the dungeon master"
    play_long(game, FELT_ABOUT + ", feel c2, feel c3")
    game.choose("Pause", "Give up", "Give up")
    game.wait(1.5)
    game.choose("Lights on")
    game.wait(1)
    yield "cave: what the counts proved"


def stops(game):
    game.choose("The Cave Game")
    yield "cave home"
    yield from guide(game, "cave")
    game.choose("Players", "Add a name")
    game.type("Grandma Wilhelmina")
    game.choose("Done")
    yield "cave players"
    game.choose("Done", "Play")
    yield "cave: the first turn"
    game.app.pop()
    yield from _long_game_stops(game)
    opening = (
        "roll 5, feel c2, feel d2, feel e2, feel f2, feel g2, roll 3, feel b3, feel b4, feel j4, move j4, "
        "roll 3, feel c2, feel d2, feel d3, move d3, roll 4, feel c2, feel d2"
    )
    for theme in CAVE_GAME.themes:
        play_cave(game, HUNTED, MAZE, "clairvoyant beartrap shoes", theme=theme, hearing=True)
        yield f"cave: {theme}"
    play_cave(game, "roll 1, feel b1", "SM.E JXXX", "clairvoyant", capture_hurts=True, extra_hp=1)
    game.press("enter")
    yield "cave: caught"
    play_cave(game, opening, forgiving=True)
    yield "cave: lantern"
    game.press("4")
    yield "cave: the mirror"
    game.choose("Tool Kit")
    yield "cave: the tool kit"
    game.press("esc", "1", "1")
    yield "cave: close your eyes"
    game.press("enter")
    game.wait(4)
    yield "cave: the look"
    play_cave(game, opening, way=PlayMode.EYES_CLOSED)
    game.press("down")
    yield "cave: eyes closed"
    play_cave(game, opening + ", move d2, roll 5", way=PlayMode.DM)
    yield "cave: the curtain"
    game.press("enter")
    yield "cave: dungeon master"
    play_cave(game, opening + ", time 2710")
    game.press("esc")
    game.choose("Give up")
    yield "cave: give up"
