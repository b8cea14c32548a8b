"""A plan for building the cave by hand, and the Dungeon Master's guide to it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cavegame.levels.laws import law_of
from cavegame.rules.party import ABILITIES, COLOR_NAMES, Ability
from cavegame.rules.tiles import ROCK, Kind
from engine.core.grid import WALL, Grid
from engine.core.level import Level, Symbol
from engine.core.printable import Card, Picture, Printable, PrintedEntry, Section
from engine.core.words import Message, listing, tr, tr_n

_SQUARE = 2  # Centimetres.
_MOST_NAMED = 8  # Past this many tiles, the plan is quicker to read than a list.
_MOST_TOKENS = 12
_ROCK = Picture(ground="#b4b0a8")
_MONSTER = Message("It goes last, exactly its roll, never into the jail. It captures where it ends.")


def printable(level: Level) -> Printable:
    tiles, marks, guide = {WALL: _ROCK}, [], []
    for kind in Kind:
        row = kind.row
        if row.material and level.grid.find(row.letters):
            picture = Picture(f"cavegame/{row.name}", level.picture(row.name))
            for letter in row.letters:
                tiles[letter] = replace(picture, mark=letter) if kind.comes_in_pairs else picture
            marks.append(_entry(row, f"{row.material} {_places(level.grid, row.letters)}", picture))
            guide.append(_entry(row, str(row.guide or row.effect), picture))
    sections = (
        Section(
            tr("Materials"), (*_board(level.grid), *marks, PrintedEntry(tr("Also:"), _to_bring(level.rules)))
        ),
        Section(tr("Trap guide"), tuple(guide)),
        Section(tr("Running it"), (*_running(level.rules), *_gems(level))),
    )
    monster = Picture("cavegame/monster", level.picture("monster"))
    pieces = (
        *(
            Picture(f"cavegame/explorer-{color}", level.picture(color), name()[:1])
            for color, name in COLOR_NAMES.items()
        ),
        monster,
        *[Picture("cavegame/token")] * min(_MOST_TOKENS, len(COLOR_NAMES) - 1 + level.rules["extra_hp"]),
    )
    cards = (Card(tr("The cave monster"), _MONSTER(), monster), *_abilities(level.rules))
    subtitle = tr("A build plan, for the Dungeon Master's eyes only.")
    return Printable(subtitle, tiles, sections, pieces, cards, built_square=10 * _SQUARE)


def _entry(symbol: Symbol, text: str, picture: Picture) -> PrintedEntry:
    return PrintedEntry(tr("{label}:", label=symbol.label), text, picture)


def _to_bring(rules: Mapping[str, int]) -> str:
    dice = tr("A die for each player and one for the monster.") if rules["open_dice"] else tr("A die.")
    return dice if rules["rounds"] else f"{dice} {tr('A timer.')}"


def _abilities(rules: Mapping[str, int]) -> Iterator[Card]:
    for ability, words in ABILITIES.items() if rules["ability_uses"] else ():
        is_short = ability is Ability.CLAIRVOYANT and rules["look_radius"]
        meaning = (
            tr("See the cave around you. The Dungeon Master says how far.") if is_short else words.meaning()
        )
        yield Card(words.label(), meaning, Picture(f"cavegame/ability-{ability}"))


def _places(grid: Grid, letters: str) -> str:
    tiles = grid.find(letters)
    if len(tiles) <= _MOST_NAMED:
        return tr("Where: {tiles}.", tiles=listing(tiles))
    return tr_n("The plan shows {count} place.", "The plan shows {count} places.", len(tiles))


def _board(grid: Grid) -> Iterator[PrintedEntry]:
    base = tr(
        "Stiff card, ruled into {columns} by {rows} squares of {side} cm ({width} by {height} cm).",
        columns=grid.width,
        rows=grid.height,
        side=_SQUARE,
        width=_SQUARE * grid.width,
        height=_SQUARE * grid.height,
    )
    rock = tr_n(
        "{count} square of thick card or foam, glued on top.",
        "{count} squares of thick card or foam, glued on top.",
        len(grid.find(WALL)),
    )
    yield PrintedEntry(tr("Base:"), base)
    yield _entry(ROCK, rock, _ROCK)


def _running(rules: Mapping[str, int]) -> Iterator[PrintedEntry]:
    pool = tr("HP tokens: one fewer than the players.")
    if rules["extra_hp"]:
        pool = tr("HP tokens: one fewer than the players, plus {count}.", count=rules["extra_hp"])
    uses = tr_n("Each ability has {count} use.", "Each ability has {count} uses.", rules["ability_uses"])
    yield PrintedEntry(tr("Set up:"), f"{pool} {uses}")
    if rules["open_dice"]:
        yield PrintedEntry(
            tr("A round:"), tr("Roll a die for each player and one for the monster, for all to see.")
        )
        turn = tr("Take a die, feel that many tiles, and move to one of them. Traps fire at a touch.")
    else:
        turn = tr("Roll, feel that many tiles, and move to one of them. Traps fire at a touch.")
    yield PrintedEntry(tr("A turn:"), turn)
    yield from _telling(rules)
    monster = _MONSTER()
    if rules["capture_hurts"]:
        monster += " " + tr("In this cave, every capture costs an HP token.")
    yield PrintedEntry(tr("The monster:"), monster)
    yield _time(rules)
    yield PrintedEntry(
        tr("The end:"),
        tr("The team wins once the cave is empty, if two have escaped (or a lone player has)."),
    )


def _gems(level: Level) -> Iterator[PrintedEntry]:
    if law := law_of(level):
        yield PrintedEntry(tr("Tell the team:"), law.told)
    if level.grid.find(Kind.GEM.row.letters):
        yield PrintedEntry(tr("The score:"), tr("Count the gems that were carried out."))


def _telling(rules: Mapping[str, int]) -> Iterator[PrintedEntry]:
    if rules["may_stay"]:
        stay = tr(
            "A player may stay. If they felt nothing, tell them at the round's end "
            "how many steps away the monster is, up to 12."
        )
        yield PrintedEntry(tr("Staying:"), stay)
    if rules["counted_draughts"]:
        counts = tr(
            "At the start and at each felt tile, say how many traps lie on the eight tiles around it."
        )
        yield PrintedEntry(tr("Counts:"), counts)
    if radius := rules["look_radius"]:
        look = tr_n(
            "Show the Clairvoyant only {count} tile each way.",
            "Show the Clairvoyant only {count} tiles each way.",
            radius,
        )
        yield PrintedEntry(tr("The look:"), look)


def _time(rules: Mapping[str, int]) -> PrintedEntry:
    if rules["rounds"]:
        lamp = tr_n(
            "It lasts {count} round. If anyone is still in the cave then, the team loses.",
            "It lasts {count} rounds. If anyone is still in the cave then, the team loses.",
            rules["rounds"],
        )
        return PrintedEntry(tr("The lamp:"), lamp)
    clock = tr_n(
        "{count} minute, then {overtime} of overtime, when a capture also costs an HP token.",
        "{count} minutes, then {overtime} of overtime, when a capture also costs an HP token.",
        rules["minutes"],
        overtime=rules["overtime_minutes"],
    )
    return PrintedEntry(tr("The clock:"), clock)
