"""The cave in words, from the team's view alone.

One sentence serves as caption and as speech. The narrator is recorded, so sentences are whole, and come from a
small stock: a sentence names at most one player and never a tile.
"""

from collections.abc import Collection, Iterable

from cavegame.rules import events
from cavegame.rules.cave import Kind, Place
from cavegame.rules.events import Cause, PublicEvent
from cavegame.rules.party import WAITS_TO_CLIMB, Ability, Player, Status
from cavegame.rules.state import Ending
from cavegame.team.view import View
from engine.core.grid import COMPASS, Direction, Tile
from engine.core.words import listing

MOST_COUNTED = 12  # Feels and tokens. Any more are "plenty".

TEXTURES = {
    Kind.PATH: "bare stone",
    Kind.START: "the campfire at the start",
    Kind.EXIT: "staples: the exit",
    Kind.JAIL: "the bars of the jail",
    Kind.LAIR: "a carved face: the monster's lair",
    Kind.SPIKES: "sandpaper: spikes",
    Kind.HOLE: "a hole: a trick wall",
    Kind.RESTART: "velcro: a restart trap",
    Kind.PIT: "a pipe cleaner: a pit",
}
_FOUND = {
    Kind.PATH: "You feel bare stone.",
    Kind.START: "You feel the campfire at the start.",
    Kind.EXIT: "You feel the staples that mark the exit!",
    Kind.JAIL: "You feel the bars of the jail.",
    Kind.LAIR: "You feel the carved face that marks the monster's lair.",
    Kind.SPIKES: "You feel the sandpaper that marks spikes!",
    Kind.HOLE: "You feel the hole of a trick wall!",
    Kind.RESTART: "You feel the velcro that marks a restart trap!",
    Kind.PIT: "You feel the pipe cleaner that marks a pit!",
}
NAMES = {
    Kind.PATH: "bare stone",
    Kind.START: "the start",
    Kind.EXIT: "the exit",
    Kind.JAIL: "the jail",
    Kind.LAIR: "the lair",
    Kind.SPIKES: "spikes",
    Kind.HOLE: "a trick wall",
    Kind.RESTART: "a restart trap",
    Kind.PIT: "a pit",
}
MEANINGS = {
    Kind.PATH: "It is safe.",
    Kind.START: "Everyone begins here.",
    Kind.EXIT: "Move onto it to escape.",
    Kind.JAIL: "A captured player spends one turn here.",
    Kind.LAIR: "The monster returns here after a capture.",
    Kind.SPIKES: "Touching them costs a token.",
    Kind.HOLE: "Touching it takes you to its other hole.",
    Kind.RESTART: "Touching it sends you back to the start.",
    Kind.PIT: "Touch it, and you are stuck until a friend comes.",
}
POWERS = {
    Ability.CLAIRVOYANT: "See the whole cave for three seconds.",
    Ability.TOOLKIT: "Disarm a trap next to you for good. The use is spent even if there is none.",
    Ability.FLASHBANG: "Halve the monster's next move, even after it has rolled.",
    Ability.BEARTRAP: "The monster loses its next turn, even after it has rolled.",
    Ability.TELEPORTER: "Swap places with a teammate. Jail and pits stay with the place.",
    Ability.SHOES: "Everyone in the cave gets one extra roll.",
    Ability.MIRROR: "Copy any teammate's ability, with your own uses.",
}
_PUT = {
    Cause.HOLE: "{} tumbles through to the other hole.",
    Cause.RESTART: "{} is swept back to the start.",
    Cause.PIT: "{} falls in, and is stuck.",
    Cause.RESCUE: "{} stops to help.",
    Cause.CAPTURE: "{} is thrown in jail.",
}
_SWAPPED = {
    Status.JAIL: "{} lands in jail.",
    Status.PIT: "{} lands in a pit.",
    Status.FREE: "{} has changed places.",
}
_PLIGHTS = {
    Status.JAIL: "{} is in jail.",
    Status.PIT: "{} is stuck in a pit.",
    Status.ESCAPED: "{} has escaped.",
    Status.OUT: "{} is out.",
}
_ROUND_THE_COMPASS = {Direction(right, down): name for name, right, down in (
    ("north", 0, -1), ("north-east", 1, -1), ("east", 1, 0), ("south-east", 1, 1),
    ("south", 0, 1), ("south-west", -1, 1), ("west", -1, 0), ("north-west", -1, -1),
)}  # fmt: skip


def tell(news: PublicEvent, view: View, bots: Collection[str] = (), full: bool = True) -> str:
    """`view` is the one after the news. Of a computer teammate's turn, only what matters is told."""
    color = getattr(news, "color", "")
    name, human = color.capitalize(), color not in bots
    match news:
        case events.RolledForOrder(pips=pips):
            return f"{name} rolls a {pips}."
        case events.Tied(colors):
            return " ".join(
                [
                    *(f"{each.capitalize()} is in a tie." for each in colors),
                    "They roll again for their places.",
                ]
            )
        case events.BoardTurned(order):
            first = f"{order[0].capitalize()} goes first. " * (len(order) > 1)
            return f"{first}The cave goes dark, and the clock starts."
        case events.TurnBegan():
            return f"It is {name}'s turn."
        case events.Rolled(_, pips, extra) if human:
            return f"The extra roll is a {pips}." if extra else f"{name} rolls a {pips}."
        case events.Felt():
            return _felt(news, view, human, full)
        case events.FeltMonster():
            left = feels_left(view.turn.feels) if view.turn else ""
            recoil = f"You feel warm fur: the monster! Your finger draws back. {left}".strip()
            return recoil if human else f"{name} finds the monster!"
        case events.Walked() if human and full:
            return f"{name} moves."
        case events.Stayed() if human and full:
            return f"{name} stays."
        case events.Escaped():
            return f"{name} escapes from the cave!"
        case events.Hurt(hp=hp):
            return f"{name} is hurt. {tokens(hp)}"
        case events.WentOut(_, cause) if cause not in (Cause.TIME, Cause.RESIGNED):
            return f"{name} is hurt with no token left, and is out."
        case events.Put(_, _, cause, status):
            return (_SWAPPED[status] if cause is Cause.SWAP else _PUT[cause]).format(name)
        case events.Freed(_, cause):
            return f"{name} climbs out." if cause is Cause.CLIMB else f"{name} is free."
        case events.Waited(_, Status.PIT):
            return f"{name} waits in the pit."
        case events.Captured(_, ran_into_it):
            return f"{name} runs into the monster!" if ran_into_it else f"The monster catches {name}!"
        case events.Used(_, ability):
            return f"{name} uses the {power_name(ability)}." + " Any trap there is now harmless." * (
                ability is Ability.TOOLKIT
            )
        case events.MonsterRolled(pips):
            return f"The monster rolls a {pips}." + " The Flash Bang halves it." * (
                view.flash_bang and view.monster_roll == pips
            )
        case events.MonsterMoved() if full:
            return "It prowls somewhere in the dark."
        case events.MonsterTrapped():
            return "The Bear Trap holds the monster for this turn."
        case events.MonsterThreatens():
            return "Careful: that roll can catch someone."
        case events.MonsterGrowled():
            return f"{name} hears a growl close by."
        case events.OvertimeBegan():
            return "Time is up, and overtime begins. A capture now costs a token too."
    return ""


def power_name(ability: Ability) -> str:
    return "Clairvoyant's look" if ability is Ability.CLAIRVOYANT else ability.label


def _felt(news: events.Felt, view: View, human: bool, full: bool) -> str:
    place, name = news.place, news.color.capitalize()
    armed = place.kind.is_trap and not news.disarmed
    if not human:
        return f"{name} finds {NAMES[place.kind]}." if armed or place.kind is Kind.EXIT else ""
    said = []
    if news.disarmed:
        said.append("You feel a trap that was disarmed.")
    elif full or place.kind is not Kind.PATH:
        said.append(_FOUND[place.kind])
    said += [f"{teammate.capitalize()} is here." for teammate in news.teammates]
    if not armed or place.kind is Kind.SPIKES:
        said.append(sides(place))
    if view.turn and not armed and (full or not view.turn.feels):
        said.append(feels_left(view.turn.feels))
    return " ".join(said)


def ways(tile: Tile, beside: Collection[Tile]) -> list[str]:
    return [name for way, name in COMPASS.items() if tile.step(way) in beside]


def sides(place: Place) -> str:
    return (
        f"It is open to the {listing(ways(place.tile, place.open_sides))}."
        + " There is a draught." * place.draught
    )


def unfelt_sides(view: View, place: Place) -> str:
    unknown = ways(place.tile, [side for side in place.open_sides if side not in view.known])
    return f"Nobody has felt to the {listing(unknown, 'or')}." if unknown else ""


def feels_left(feels: int) -> str:
    if feels > MOST_COUNTED:
        return "You have plenty of feels left."
    return {0: "You have no feels left.", 1: "You have one feel left."}.get(
        feels, f"You have {feels} feels left."
    )


def tokens(hp: int) -> str:
    if hp > MOST_COUNTED:
        return "The team has plenty of tokens."
    return {0: "The team has no tokens.", 1: "The team has one token."}.get(hp, f"The team has {hp} tokens.")


def time_left(seconds: int, overtime: bool) -> str:
    minutes = -(-seconds // 60)
    if minutes > 10:
        minutes = round(minutes / 5) * 5
    left = {1: "The last minute is running."}.get(minutes, f"About {minutes} minutes are left.")
    return "This is overtime. " * overtime + ("More than an hour is left." if minutes > 60 else left)


def time_taken(seconds: int) -> str:
    minutes = max(5, round(seconds / 300) * 5)
    if minutes > 60:
        return "It took more than an hour."
    return "It took only a few minutes." if seconds < 240 else f"It took about {minutes} minutes."


def plight(player: Player) -> str:
    return _PLIGHTS.get(player.status, "").format(player.color.capitalize())


def climbing(player: Player) -> str:
    waits = WAITS_TO_CLIMB - player.waits
    if waits <= 0:
        return "Wait for a friend, or climb out for a token."
    return (
        "After one more wait you may climb out."
        if waits == 1
        else f"After {waits} more waits you may climb out."
    )


def bearing(origin: Tile, target: Tile) -> str:
    if origin == target:
        return "That is right here."
    return f"That is to the {_ROUND_THE_COMPASS[origin.bearing_to(target)]}."


def describe(view: View, tile: Tile) -> str:
    """What the team remembers of a tile."""
    place = view.known.get(tile)
    said = []
    if tile == view.monster_felt:
        said.append("The monster is here.")
    elif place is None:
        is_path = any(tile in near.open_sides for way in COMPASS if (near := view.known.get(tile.step(way))))
        is_rock = not is_path and any(tile.step(way) in view.known for way in COMPASS)
        return "This is solid rock." if is_rock else "Nobody has felt here."
    elif place.kind.is_trap and tile in view.made_safe:
        said.append("This trap was disarmed.")
    else:
        said.append(f"You remember {NAMES[place.kind]} here.")
        said += [MEANINGS[place.kind]] * (place.kind is not Kind.PATH)
    said += [f"{player.color.capitalize()} is here." for player in view.in_cave if player.at == tile]
    return " ".join([*said, sides(place)] if place else said)


def team(view: View, origin: Tile, but: str = "") -> str:
    """Where everyone is, seen from `origin`, and the exit if it is known."""
    said = []
    for player in view.players:
        if player.color != but:
            said.append(plight(player) or f"{player.color.capitalize()} is exploring.")
            said += [bearing(origin, player.at)] * player.in_cave
    exits = [tile for tile, place in view.known.items() if place.kind is Kind.EXIT]
    if exits:
        said += ["The exit has been found.", bearing(origin, min(exits, key=origin.steps_to))]
    return " ".join(said)


def directions(path: Iterable[Tile]) -> str:
    """A route, one straight stretch to a sentence. It begins on the tile underfoot."""
    stretches: list[list[str]] = []
    here, *onward = path
    for tile in onward:
        (way,) = ways(here, [tile])
        if stretches and stretches[-1][0] == way and len(stretches[-1]) < 5:
            stretches[-1].append(way)
        else:
            stretches.append([way])
        here = tile
    return " ".join(
        f"Go {'one step' if len(run) == 1 else f'{len(run)} steps'} to the {run[0]}." for run in stretches
    )


def verdict(view: View) -> str:
    """Why the game ended as it did."""
    assert view.outcome, "only a finished game has a verdict"
    alone = len(view.players) == 1
    escaped = sum(player.status is Status.ESCAPED for player in view.players)
    if escaped == len(view.players):
        return "You found your way out alone." if alone else "Everyone found the way out."
    cause = {
        Ending.TIME: "Time ran out for whoever was still inside.",
        Ending.RESIGNED: "You gave up, and the dark took whoever was still inside.",
    }.get(
        view.outcome.ending,
        "You were hurt with no token left." if alone else "The tokens ran out, and not everyone made it.",
    )
    if alone or view.outcome.ending is Ending.RESIGNED:
        return cause
    if view.outcome.won:
        return f"{cause} But at least two escaped, so the team wins."
    return f"{cause} It takes two survivors to win."
