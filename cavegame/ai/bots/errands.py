"""What a free teammate is up to: helping someone, foraging, leaving, waiting for the human, or exploring."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from math import inf

from cavegame.ai.bots.briefing import Briefing
from cavegame.ai.bots.exploring import explorers_price
from cavegame.ai.bots.foraging import foragers_price, leavers_price
from cavegame.ai.bots.routes import Price, Route, among, best_route, safe_length
from cavegame.rules.party import Ability, Player, Status
from cavegame.rules.tiles import NOWHERE
from cavegame.team.view import View
from engine.core.grid import Tile

NEARLY_OUT = 6  # Steps from the exit at which a human needs no more looking after.
PULL_OF_A_CALL = 2  # Steps of detour that are worth a tile nearer to someone who is lost.


class Aim(Enum):
    RESCUE = auto()
    FORAGE = auto()  # For gems, or for the exit by way of tiles that are proved safe.
    LEAVE = auto()
    WAIT = auto()
    EXPLORE = auto()


@dataclass(frozen=True)
class Errand:
    aim: Aim
    price: Price
    daring: bool = False

    def route(self, briefing: Briefing, me: Player, sources: Iterable[Tile]) -> Route | None:
        toolkit = briefing.can(Ability.TOOLKIT, me.color)
        return best_route(briefing.view, sources, self.price, toolkit=toolkit, daring=self.daring)


def choose_errand(briefing: Briefing, me: Player, sources: list[Tile]) -> tuple[Errand, Route | None]:
    """The most pressing errand to which a way is known."""
    view = briefing.view
    errands = list(_rescues(briefing, me))
    if view.counted or view.gems_in_all:
        errands.append(Errand(Aim.FORAGE, foragers_price(briefing, me)))
    if exits := view.exits:
        if _must_stay_behind(briefing, me, exits):
            porch = [side for tile in exits for side in view.known[tile].open_sides if side in view.known]
            errands.append(Errand(Aim.WAIT, among(tile for tile in porch if tile not in exits)))
        errands.append(Errand(Aim.LEAVE, leavers_price(briefing)))
    for errand in errands:
        if route := errand.route(briefing, me, sources):
            return errand, route
    price = explorers_price(briefing, me)
    careful, daring = Errand(Aim.EXPLORE, price), Errand(Aim.EXPLORE, price, daring=True)
    # Only a known exit is worth a hurt while there is anything left to feel without one.
    if not exits and (route := careful.route(briefing, me, sources)):
        return careful, route
    return daring, daring.route(briefing, me, sources)


def _rescues(briefing: Briefing, me: Player) -> Iterator[Errand]:
    for stuck in (*briefing.humans_in_cave, *briefing.bots_in_cave):
        if stuck.status is Status.PIT and stuck.at != NOWHERE:
            helper, _ = rescuer(briefing, stuck)
            if helper == me:
                yield Errand(Aim.RESCUE, among([stuck.at]))
            elif helper is None and stuck.color not in briefing.bots:
                yield Errand(Aim.RESCUE, _searching_for(briefing.view, stuck))


def _searching_for(view: View, lost: Player) -> Price:
    """Nobody knows a way to them, so feel for one in their direction."""
    return lambda tile: None if tile in view.known else PULL_OF_A_CALL * tile.steps_to(lost.at)


def rescuer(briefing: Briefing, stuck: Player) -> tuple[Player | None, float]:
    """The bot with the shortest safe way to this player's pit, and its length."""
    nearest, least = None, inf
    for bot in briefing.bots_in_cave:
        can_come = bot.status is not Status.PIT and bot.at != NOWHERE
        if can_come and (steps := safe_length(briefing.view, bot.at, [stuck.at])) < least:
            nearest, least = bot, steps
    return nearest, least


def _must_stay_behind(briefing: Briefing, me: Player, exits: list[Tile]) -> bool:
    """The last bot on its feet stays while a human may yet need it, though not once captures hurt."""
    view = briefing.view
    if (
        view.overtime
        or view.lamp
        or any(bot != me and bot.status is not Status.PIT for bot in briefing.bots_in_cave)
    ):
        return False
    humans = (human for human in briefing.humans_in_cave if human.at != NOWHERE)
    return any(human.held or safe_length(view, human.at, exits) > NEARLY_OUT for human in humans)
