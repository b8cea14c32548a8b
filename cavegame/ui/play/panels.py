"""The column beside the cave: the clock, the pool and the players' cards. All of it comes from the view."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from cavegame.clock import Clock
from cavegame.rules.party import Player, Status
from cavegame.team import sentences as team_sentences
from cavegame.team.view import View
from cavegame.ui import sentences
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.controls import SEATS
from cavegame.ui.modes import MONSTER_ORANGE, TEAM_COLORS
from engine.core.words import clock_time, count
from engine.ui import theme
from engine.ui.board.die import draw_face
from engine.ui.input.intents import Intent
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, RIGHT, Canvas
from engine.ui.widgets import Button, Drawing, draw_key, key_width

MOST_TOKENS = 5
MOST_PIPS = 12
CARD_HEIGHT = 54

_CLOCK_WIDTH = 104
_CAPTION_HEIGHT = 20
_TOKEN = 34
_PORTRAIT = 46
_ABILITY_ICON = 36
_ORDER_DIE = 34
_PIP_SPACING = 22
_CARD_GAP = 6
_CARD_RADIUS = 10


def clock_and_pool(rect: FRect, board_view: TeamBoardView, clock: Clock) -> Drawing:
    def paint(canvas: Canvas, area: FRect) -> None:
        _draw_clock_and_pool(canvas, area, board_view.view, clock.seconds)

    return Drawing(rect, "", paint, shows=lambda: (clock.seconds, board_view.view.hp))


def _draw_clock_and_pool(canvas: Canvas, rect: FRect, view: View, clock: int) -> None:
    canvas.panel(rect)
    space = Space(inset(rect, theme.PADDING, theme.TIGHT))
    time, overtime = Space(space.left(_CLOCK_WIDTH), gap=0), clock >= view.overtime_at
    left = max(0, (view.ends_at if overtime else view.overtime_at) - clock)
    canvas.text(
        "Overtime" if overtime else "Time left",
        time.top(_CAPTION_HEIGHT),
        theme.SMALL,
        theme.DANGER if overtime else theme.MUTED,
    )
    canvas.text(clock_time(left), time.rest, theme.NUMBER, theme.DANGER if overtime else theme.TEXT)
    pool = Space(space.rest, gap=0)
    canvas.text("HP tokens", pool.top(_CAPTION_HEIGHT), theme.SMALL, theme.MUTED, RIGHT)
    if not view.full_hp:
        canvas.text("None to lose", pool.rest, theme.STRONG, align=RIGHT)
    elif view.full_hp > MOST_TOKENS:
        canvas.sprite("cavegame/token", pool.right(_TOKEN))
        canvas.text(f"{view.hp} \u00d7 ", pool.rest, theme.STRONG, align=RIGHT)
    else:
        for token in reversed(range(view.full_hp)):
            canvas.sprite("cavegame/token" if token < view.hp else "cavegame/token-spent", pool.right(_TOKEN))


def _standing(player: Player, bot: bool, pad: int | None) -> tuple[str, theme.Color]:
    if player.status is Status.FREE:
        plain = "computer" if bot else "" if pad is None else f"pad {pad + 1}"
        return ("extra roll", theme.GOOD) if player.extra_roll else (plain, theme.MUTED)
    return {
        Status.JAIL: ("in jail", theme.DANGER),
        Status.PIT: ("may climb" if player.may_climb else "in a pit", theme.DANGER),
        Status.ESCAPED: ("escaped", theme.GOOD),
        Status.OUT: ("out", theme.DANGER),
    }[player.status]


def _draw_card(board_view: TeamBoardView, color: str, key: str, canvas: Canvas, rect: FRect) -> None:
    view = board_view.view
    player = view.player(color)
    space = Space(inset(rect, theme.GAP, theme.TIGHT), gap=_CARD_GAP)
    if view.turn and view.turn.color == color:
        canvas.panel(rect, None, TEAM_COLORS[color], radius=_CARD_RADIUS, thickness=3)
    canvas.sprite(
        f"cavegame/explorer-{color}",
        space.left(_PORTRAIT),
        alpha=1 if player.status is not Status.OUT else 0.35,
    )
    if color in board_view.order_rolls:
        draw_face(
            canvas,
            centred(space.right(_ABILITY_ICON).center, _ORDER_DIE),
            board_view.order_rolls[color],
            TEAM_COLORS[color],
        )
    else:
        if key:
            draw_key(canvas, key, space.right(key_width(canvas, key)))
        canvas.sprite(
            f"cavegame/ability-{player.ability}",
            space.right(_ABILITY_ICON),
            alpha=1 if player.uses and player.in_cave else 0.35,
        )
    words = Space(space.rest, gap=0)
    first = Space(words.top(words.rest.height * 0.52), gap=_CARD_GAP)
    name = color.capitalize()
    canvas.text(
        name,
        first.left(canvas.text_width(name, theme.STRONG)),
        theme.STRONG,
        TEAM_COLORS[color],
    )
    standing, ink = _standing(player, color in board_view.bots, board_view.pad_of(color))
    canvas.text(standing, first.rest, theme.SMALL, ink)
    canvas.text(f"{player.ability.label} \u00d7{player.uses}", words.rest, theme.SMALL)


def card(rect: FRect, board_view: TeamBoardView, color: str, offer: Callable[[str, Intent], None]) -> Button:
    """A player's card, which is also the button for their ability."""
    player = board_view.view.player(color)
    key = SEATS[board_view.view.players.index(player)]

    def shows() -> Hashable:
        view = board_view.view
        return (
            view.player(color),
            bool(view.turn and view.turn.color == color),
            board_view.order_rolls.get(color),
        )

    return Button(
        rect,
        sentences.CARD(name=color.capitalize()),
        partial(offer, color, key),
        shortcut=key,
        id=f"card-{color}",
        help=team_sentences.ABILITIES[player.ability],
        paint=partial(_draw_card, board_view, color, board_view.app.controls.name(key)),
        shows=shows,
    )


def still_card(rect: FRect, board_view: TeamBoardView, color: str) -> Drawing:
    """A card that is only looked at."""

    def paint(canvas: Canvas, area: FRect) -> None:
        canvas.panel(area, theme.RAISED, radius=_CARD_RADIUS)
        _draw_card(board_view, color, "", canvas, area)

    return Drawing(rect, "", paint)


def draw_roll(board_view: TeamBoardView, canvas: Canvas, rect: FRect) -> None:
    """Whose die it is, the feels that are left as pips, and whatever waits for the monster."""
    view, space = board_view.view, Space(rect, gap=theme.TIGHT / 2)
    turn = view.turn
    whose = turn.color if turn else "monster" if view.monsters_turn else ""
    title = f"{whose.capitalize()}'s turn" if whose else "Into the dark" if view.order else "Who goes first?"
    canvas.text(
        title,
        space.top(theme.TEXT_ROW),
        theme.STRONG,
        TEAM_COLORS.get(whose, MONSTER_ORANGE if whose else theme.TEXT),
        MIDDLE,
    )
    waiting = [
        name for name, is_set in (("flashbang", view.flash_bang), ("beartrap", view.bear_trap)) if is_set
    ]
    line = Space(space.bottom(theme.TEXT_ROW), gap=theme.TIGHT / 2)
    for name in waiting:
        canvas.sprite(f"cavegame/ability-{name}", line.right(theme.TEXT_ROW))
    if turn and turn.rolled:
        canvas.text(f"{count(turn.feels, 'feel')} left", line.rest, theme.SMALL, align=MIDDLE)
        pips = min(MOST_PIPS, turn.feels + len(turn.felt))
        step = min(_PIP_SPACING, rect.width / max(1, pips))
        draw_pip = partial(canvas.disc, radius=step * 0.36)
        for pip in range(pips):
            centre = (rect.centerx + (pip - (pips - 1) / 2) * step, space.rest.centery)
            if pip < turn.feels:
                draw_pip(centre, color=TEAM_COLORS[turn.color])
            else:
                draw_pip(centre, color=theme.LINE, thickness=2)
    elif view.order:
        canvas.text(f"Round {view.round}", line.rest, theme.SMALL, theme.MUTED, MIDDLE)


def roll_shows(board_view: TeamBoardView) -> Hashable:
    view = board_view.view
    return view.turn, view.monsters_turn, view.round, view.order, view.flash_bang, view.bear_trap
