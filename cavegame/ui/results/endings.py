"""The pictures that a cave can end on, with the party that played it."""

from collections.abc import Sequence

from cavegame.rules.party import COLOR_NAMES, Player, Status
from cavegame.seat import sentences as seat_sentences
from cavegame.team.view import View
from cavegame.ui import sentences
from cavegame.ui.board.themes import CaveTheme
from engine.scenes.ending_picture import CENTRE, FIRELIGHT, GROUND, SUNLIGHT, Actor, Picture
from engine.ui import theme

_DAYLIGHT = (theme.WHITE, (236, 210, 196))
_TORCHLIGHT = ((240, 214, 204), (150, 116, 130))
_SHADOW = ((120, 108, 150), (50, 44, 76))
_MOUTH, _STRIDE = 620, 180  # The middle of the way out, and the room that each explorer takes in it.
_LANDING = 540, 382  # Where the first stands at the head of the stair.
_CORNERED: Sequence[float] = (330, 740, 160, 910)  # To either side of the monster.


def picture(view: View, scenery: CaveTheme, won: bool) -> Picture:
    """Only those are in it who are on its side of the exit, and those left behind in a win."""
    out = [player for player in view.players if player.status is Status.ESCAPED]
    inside = [player for player in view.players if player.status is not Status.ESCAPED]

    def walking_in(player: Player, x: float, size: float) -> Actor:
        name = player.label if len(view.players) > 1 else ""
        return Actor(scenery.sprite(player.color), x, size, comes_from=(-140, 0), name=name)

    if won and scenery.goes_deeper:
        size, (x, y) = 290 - 20 * len(out), _LANDING
        actors = [
            walking_in(player, x - size * 0.62 * place, size)._replace(y=y, light=_TORCHLIGHT)
            for place, player in enumerate(out)
        ]
        name, described, apart = "stair", sentences.STAIR_PICTURE(), inside
    elif won:
        size, first = 310 - 22 * len(out), _MOUTH + _STRIDE * (len(out) - 1) / 2
        actors = [
            Actor(scenery.sprite(player.color), 110 + 90 * place, 130, GROUND - 10, light=_SHADOW)
            for place, player in enumerate(inside)
        ] + [
            walking_in(player, first - _STRIDE * place, size)._replace(light=_DAYLIGHT, rim=SUNLIGHT)
            for place, player in enumerate(out)
        ]
        name, described, apart = "daylight", sentences.DAYLIGHT_PICTURE(), inside
    else:
        looming = (theme.WHITE, (30, 10, 30))
        monster = Actor(
            scenery.sprite("monster"), CENTRE, 560, 590, light=looming, rim=FIRELIGHT, comes_from=(0, 50)
        )
        actors = [monster] + [
            Actor(scenery.sprite(player.color), x, 190, 634, x > CENTRE, _TORCHLIGHT, FIRELIGHT)
            for x, player in zip(_CORNERED, inside, strict=False)
        ]
        name, described, apart = "dark", sentences.DARK_PICTURE(), out
    fates = (
        seat_sentences.PLIGHTS[Status.OUT if won else Status.ESCAPED](name=COLOR_NAMES[each.color]())
        for each in apart
    )
    return Picture(f"cavegame/ending-{name}", " ".join((described, *fates)), actors)
