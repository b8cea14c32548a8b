"""Round the cave: the clock, the pool, the players' cards and the die. All of it comes from the view."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from cavegame.clock import Clock
from cavegame.rules.party import Player, Status
from cavegame.rules.sounds import QUIET_FEELS, Sound
from cavegame.team import narration
from cavegame.team import sentences as team_sentences
from cavegame.team.view import View
from cavegame.ui import sentences
from cavegame.ui.board.signs import heard_sprite
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.controls import SEATS
from cavegame.ui.modes import TEAM_COLORS
from engine.core.words import clock_time
from engine.ui import theme
from engine.ui.board.die import draw_face
from engine.ui.input.intents import Intent
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, Drawing, draw_key, key_width

MOST_PIPS = 12
CARD_HEIGHT = 54
CLOCK_AND_POOL_WIDTH = 168

_CLOCK_WIDTH = 84
_TOKEN = 32
_ICON = 28
_WIDE_CARD = 200  # From here on, a card has room for its key.
_CARD_RADIUS = 10
_ROLL_HEIGHT = 56
_DIE = 42
_PIP = 28
_FEELS_WIDTH = 104
_NEWS_HEIGHT = 48


def clock_and_pool(rect: FRect, board_view: TeamBoardView, clock: Clock) -> Drawing:
    def paint(canvas: Canvas, area: FRect) -> None:
        draw_clock_and_pool(canvas, area, board_view.view, clock.seconds)

    return Drawing(rect, "", paint, shows=lambda: (clock.seconds, board_view.view.hp))


def draw_clock_and_pool(canvas: Canvas, rect: FRect, view: View, clock: int) -> None:
    space, overtime = Space(rect, gap=theme.TIGHT), clock >= view.overtime_at
    left = max(0, (view.ends_at if overtime else view.overtime_at) - clock)
    time = Space(space.left(_CLOCK_WIDTH), gap=0)
    if overtime:
        canvas.text("Overtime", time.top(rect.height * 0.4), theme.TINY, theme.DANGER)
    canvas.text(
        clock_time(left), time.rest, theme.NUMBER, theme.DANGER if overtime or left < 60 else theme.TEXT
    )
    canvas.sprite("cavegame/token" if view.hp else "cavegame/token-spent", space.left(_TOKEN))
    canvas.text(
        str(view.hp) if view.hp < 100 else "99+",
        space.rest,
        theme.NUMBER,
        theme.TEXT if view.hp else theme.DANGER,
    )


def _standing(player: Player, pad: int | None) -> tuple[str, theme.Color]:
    if player.status is Status.FREE:
        ability = player.ability.label + ("" if pad is None else f", pad {pad + 1}")
        return ("Extra roll", theme.GOOD) if player.extra_roll else (ability, theme.MUTED)
    return {
        Status.JAIL: ("In jail", theme.DANGER),
        Status.PIT: ("In a pit", theme.DANGER),
        Status.ESCAPED: ("Escaped", theme.GOOD),
        Status.OUT: ("Out", theme.DANGER),
    }[player.status]


def _sound_near(view: View, color: str) -> Sound | None:
    return next((each.sound for each in view.heard if each.color == color and each.sound.is_near), None)


def _shortened(canvas: Canvas, name: str, width: float) -> str:
    shorter = (name, *(f"{name[:end].rstrip()}\u2026" for end in range(len(name) - 1, 0, -1)))
    return next((each for each in shorter if canvas.text_width(each, theme.TAG) <= width * 1.15), name[:1])


def draw_card(board_view: TeamBoardView, color: str, key: str, canvas: Canvas, rect: FRect) -> None:
    view = board_view.view
    player = view.player(color)
    space = Space(inset(rect, theme.TIGHT + 1, theme.THIN + 1), gap=theme.TIGHT)
    if view.turn and view.turn.color == color:
        canvas.panel(rect, None, TEAM_COLORS[color], radius=_CARD_RADIUS, thickness=3)
    portrait = space.left(space.rest.height)
    canvas.sprite(board_view.scenery.sprite(color), portrait, 0.35 if player.status is Status.OUT else 1)
    if sound := _sound_near(view, color):
        canvas.sprite(heard_sprite(sound), portrait.scale_by(0.6).move_to(bottomright=portrait.bottomright))
    if color in board_view.order_rolls:
        face = centred(space.right(_TOKEN).center, _ICON)
        draw_face(canvas, face, board_view.order_rolls[color], TEAM_COLORS[color])
    elif player.in_cave:
        if key and rect.width >= _WIDE_CARD:
            draw_key(canvas, key, space.right(key_width(canvas, key)))
        icon = space.right(_ICON)
        canvas.sprite(
            f"cavegame/ability-{player.ability}", icon.move(0, -theme.TIGHT * 1.5), 1 if player.uses else 0.3
        )
        for use in range(min(player.uses, 5)):
            across = (use - (min(player.uses, 5) - 1) / 2) * _ICON / max(3.5, min(player.uses, 5))
            canvas.disc((icon.centerx + across, icon.centery + _ICON * 0.5), 2.5, theme.AMBER)
    elif key and player.status is Status.ESCAPED:
        draw_key(canvas, key, space.right(key_width(canvas, key)))
    words = Space(space.rest, gap=0)
    name = _shortened(canvas, player.label, words.rest.width)
    canvas.text(name, words.top(words.rest.height * 0.54), theme.TAG, TEAM_COLORS[color])
    standing, ink = _standing(player, board_view.pad_of(color))
    canvas.text(standing, words.rest, theme.TINY, ink)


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
            _sound_near(view, color),
        )

    return Button(
        rect,
        sentences.CARD(name=color.capitalize()),
        partial(offer, color, key),
        shortcut=key,
        id=f"card-{color}",
        help=sentences.CALL_HELP
        if player.status is Status.ESCAPED
        else team_sentences.ABILITIES[player.ability],
        paint=partial(draw_card, board_view, color, board_view.app.controls.name(key)),
        shows=shows,
    )


def still_card(rect: FRect, board_view: TeamBoardView, color: str) -> Drawing:
    """A card that is only looked at."""

    def paint(canvas: Canvas, area: FRect) -> None:
        canvas.panel(area, theme.RAISED, radius=_CARD_RADIUS)
        draw_card(board_view, color, "", canvas, area)

    return Drawing(rect, "", paint)


def action(rect: FRect, label: str, key: str, press: Callable[[], None], leads: bool) -> Button:
    """It shows the confirm key, which is the board's and so cannot be the button's own shortcut."""

    def paint(canvas: Canvas, area: FRect) -> None:
        space = Space(inset(area, theme.PADDING, theme.THIN))
        draw_key(canvas, key, space.right(key_width(canvas, key)))
        canvas.text(label, space.rest, theme.STRONG, theme.NIGHT if leads else theme.MUTED, MIDDLE)

    return Button(rect, label, press, primary=leads, id="action", paint=paint)


def draw_news(board_view: TeamBoardView, canvas: Canvas, board: FRect) -> None:
    """At the head of the board, unless the monster's die is there."""
    if board_view.view.monster_roll:
        return
    space = Space(inset(board, theme.PADDING, theme.GAP), gap=theme.TIGHT)
    for sentence, color in board_view.news:
        words, row = narration.named(sentence, board_view.view), space.top(_NEWS_HEIGHT)
        width = min(row.width, canvas.text_width(words, theme.NUMBER) + 2 * theme.MARGIN)
        box = centred(row.center, width, row.height)
        canvas.panel(box, theme.NIGHT, color, radius=14, thickness=3)
        canvas.text(words, box, theme.NUMBER, color, MIDDLE)


def draw_roll(board_view: TeamBoardView, canvas: Canvas, board: FRect) -> None:
    """At the foot of the board: the die, a pip for each feel, and whatever lies in wait for the monster."""
    view, turn = board_view.view, board_view.view.turn
    foot = Space(inset(board, theme.PADDING)).bottom(_ROLL_HEIGHT)
    corner = Space(foot)
    for name, is_set in (("flashbang", view.flash_bang), ("beartrap", view.bear_trap)):
        if is_set:
            canvas.sprite(f"cavegame/ability-{name}", corner.right(_ROLL_HEIGHT))
    if not turn or not turn.rolled or not board_view.die.number:
        return
    color, pips = TEAM_COLORS[turn.color], min(MOST_PIPS, turn.feels + turn.spent)
    box = corner.left(_DIE + pips * _PIP + _FEELS_WIDTH + 4 * theme.GAP)
    canvas.panel(box, theme.NIGHT, color, radius=14)
    space = Space(inset(box, theme.GAP), gap=theme.GAP)
    draw_face(canvas, centred(space.left(_DIE).center, _DIE), board_view.die.number, color)
    canvas.text(f"{turn.feels} to feel", space.right(_FEELS_WIDTH), theme.STRONG, align=MIDDLE)
    for pip in range(pips):
        centre = (space.rest.x + (pip + 0.5) * _PIP, box.centery)
        if pip < turn.spent:
            canvas.disc(centre, 3, theme.LINE)
        elif view.hearing and pip >= QUIET_FEELS:
            canvas.sprite("cavegame/noise", centred(centre, _PIP * 0.78))
        else:
            canvas.disc(centre, _PIP * 0.32, color)
