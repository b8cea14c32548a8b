"""Asking how an ability is to be used. The seat's key, pressed again, takes the first answer."""

from collections.abc import Callable, Sequence
from functools import partial

from cavegame import abilities, narration
from cavegame.moves import Use
from cavegame.party import Ability, Player
from cavegame.view import View
from engine.core.grid import Tile
from engine.shell.dialogs import Answer, Dialog
from engine.ui.app import App
from engine.ui.intents import Intent

CANCEL = Answer("Not now")


class Asking(Dialog):
    stops_time = False


def ask(
    app: App, view: View, player: Player, legal: Sequence[Use], key: Intent, use: Callable[[Use], None]
) -> None:
    """`legal` holds this player's uses, and at least one."""
    usable = [
        power
        for power in abilities.powers(player, view.players)
        if any(each.ability is power for each in legal)
    ]

    def ask_how(power: Ability) -> None:
        uses = [each for each in legal if each.ability is power]
        answers = [
            Answer(
                _label(view, player, each),
                partial(use, each),
                _help(view, each),
                key if len(uses) == 1 else None,
            )
            for each in uses
        ]
        app.push(
            Asking(app, power.label, narration.POWERS[power], [*answers, CANCEL], f"cavegame/ability-{power}")
        )

    if player.ability is Ability.MIRROR:
        answers = [Answer(power.label, partial(ask_how, power), narration.POWERS[power]) for power in usable]
        app.push(
            Asking(
                app, "Mirror", "Which ability will you copy?", [*answers, CANCEL], "cavegame/ability-mirror"
            )
        )
    else:
        ask_how(usable[0])


def _label(view: View, player: Player, use: Use) -> str:
    if isinstance(use.target, Tile):
        return f"Use it to the {narration.ways(player.at, [use.target])[0]}"
    return f"Swap with {use.target.capitalize()}" if use.target else "Use it now"


def _help(view: View, use: Use) -> str:
    if isinstance(use.target, Tile):
        return narration.describe(view, use.target)
    return narration.plight(view.player(use.target)) if use.target else ""
