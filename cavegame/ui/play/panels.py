"""Round the cave: the clock, the pool, the players' cards and the news. All of it comes from the view."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from pygame import FRect

from cavegame.clock import Clock
from cavegame.rules.party import COLOR_NAMES, Player, Status
from cavegame.rules.phases import Ending
from cavegame.seat.bearings import Bearings
from cavegame.seat.narration import LAMP_IS_LOW, meaning
from cavegame.team.tracking import prey
from cavegame.team.view import View
from cavegame.ui import sentences
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from cavegame.ui.controls import SEATS
from engine.core.words import clock_time, tr
from engine.ui import theme
from engine.ui.board.die import draw_face
from engine.ui.input.intents import Intent
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, SMALLEST_TEXT, Canvas
from engine.ui.render.fonts import Typeface
from engine.ui.widgets import Button, Drawing, draw_button, draw_key, draw_panel, draw_ring, key_width
from engine.ui.widgets.plates import BUTTON_CUT

TOP_BAR = 72
CARD_HEIGHT = 54

_CARD_WIDTH = 230
_CLOCK_WIDTH, _LAMP_WIDTH, _POOL_WIDTH, _ROOMY_WIDTH = 88, 72, 62, 96
_GEMS_WIDTH, _ROOMY_GEMS_WIDTH = 80, 180
_TOKEN, _HEADING = 28, 20
_ICON, _SMALL_ICON, _GEM = 36, 24, 24
_NAME = theme.Style(19, "bold")
_NEWS_HEIGHT = 60


def clock_and_pool(rect: FRect, board_view: TeamBoardView, clock: Clock, bearings: Bearings) -> Drawing:
    def paint(canvas: Canvas, area: FRect) -> None:
        draw_clock_and_pool(canvas, area, board_view.view, clock.seconds, bearings)

    def shows() -> Hashable:
        view = board_view.view
        return view.round if view.lamp else clock.seconds, view.hp, view.players, view.outcome

    return Drawing(rect, "", paint, shows=shows)


def _is_roomy(view: View) -> bool:
    """For headings that say more. Four cards need the room themselves."""
    return bool(view.lamp) and len(view.players) < len(TEAM_COLORS)


def clock_and_pool_width(view: View) -> float:
    narrow = (_LAMP_WIDTH if view.lamp else _CLOCK_WIDTH) + _POOL_WIDTH
    gems = _ROOMY_GEMS_WIDTH if len(view.players) <= 2 else _GEMS_WIDTH
    return (2 * _ROOMY_WIDTH if _is_roomy(view) else narrow) + (gems if view.gems_in_all else 0)


def draw_clock_and_pool(
    canvas: Canvas, rect: FRect, view: View, clock: int, bearings: Bearings | None = None
) -> None:
    space = Space(rect, gap=0)
    if view.lamp:
        left = 0 if view.outcome and view.outcome.ending is Ending.TIME else view.rounds_left
        lamp = "cavegame/lamp" if left else "cavegame/lamp-out"
        heading, width = (tr("Rounds left"), _ROOMY_WIDTH) if _is_roomy(view) else (tr("Rounds"), _LAMP_WIDTH)
        _draw_tally(canvas, space.left(width), heading, lamp, str(left), left <= LAMP_IS_LOW)
    else:
        _draw_clock(canvas, Space(space.left(_CLOCK_WIDTH), gap=0), view, clock)
    heading, width = (tr("Life tokens"), _ROOMY_WIDTH) if _is_roomy(view) else (tr("Tokens"), _POOL_WIDTH)
    token = "cavegame/token" if view.hp else "cavegame/token-spent"
    _draw_tally(
        canvas, space.left(width), heading, token, str(view.hp) if view.hp < 100 else "99+", not view.hp
    )
    if view.gems_in_all:
        carried = sum(player.gems for player in view.players)
        to_be_had = carried + view.gems_in_all - view.gems_taken
        headings = _gem_headings(bearings.worth, bearings.wager) if bearings else _gem_headings(0, 0)
        fitting = (each for each in headings if canvas.text_width(each, theme.TINY) <= space.rest.width)
        heading = next(fitting, headings[-1])
        _draw_tally(canvas, space.rest, heading, "cavegame/gem", f"{carried}/{to_be_had}", False)


def _gem_headings(worth: int, wager: int) -> list[str]:
    """The longest first."""
    if wager:
        return [
            tr("Wager: {gems} gems, {worth} each", gems=wager, worth=worth),
            tr("Wager: {gems}", gems=wager),
        ]
    if worth:
        return [tr("Gems, worth {worth} each", worth=worth), tr("{worth} each", worth=worth)]
    return [tr("Gems")]


def _draw_clock(canvas: Canvas, space: Space, view: View, clock: int) -> None:
    overtime = clock >= view.overtime_at
    left = max(0, (view.ends_at if overtime else view.overtime_at) - clock)
    heading = (tr("Overtime"), theme.DANGER) if overtime else (tr("Time left"), theme.MUTED)
    canvas.text(heading[0], space.top(_HEADING), theme.TINY, heading[1])
    canvas.text(
        clock_time(left), space.rest, theme.NUMBER, theme.DANGER if overtime or left < 60 else theme.TEXT
    )


def _draw_tally(canvas: Canvas, rect: FRect, heading: str, sprite: str, number: str, is_low: bool) -> None:
    column = Space(rect, gap=0)
    canvas.text(heading, column.top(_HEADING), theme.TINY, theme.MUTED)
    row = Space(column.rest, gap=theme.TIGHT)
    canvas.sprite(sprite, row.left(_TOKEN))
    canvas.text(number, row.rest, theme.NUMBER, theme.DANGER if is_low else theme.TEXT)


def _standing(player: Player, pad: int | None, fits: Callable[[str], bool]) -> tuple[str, theme.Color]:
    match player.status:
        case Status.JAIL:
            return tr("In jail"), theme.DANGER
        case Status.PIT:
            return tr("In a pit"), theme.DANGER
        case Status.ESCAPED:
            return tr("Escaped"), theme.GOOD
        case Status.OUT:
            return tr("Out"), theme.DANGER
        case Status.FREE if player.extra_roll:
            return tr("Extra roll"), theme.GOOD
    # On a narrow card, the icon alone names the ability.
    labels = [player.ability.label]
    if pad is not None:
        labels = [
            tr("{ability}, pad {number}", ability=labels[0], number=pad + 1),
            tr("Pad {number}", number=pad + 1),
        ]
    return next(filter(fits, labels), ""), theme.MUTED


def _fits(canvas: Canvas, width: float, label: str) -> bool:
    smallest = Typeface(theme.TAG.face, round(SMALLEST_TEXT * canvas.scale))
    return smallest.width(label) < width * canvas.scale - 2


def _shortened(canvas: Canvas, name: str, width: float) -> str:
    shorter = (name, *(f"{name[:end].rstrip()}\u2026" for end in range(len(name) - 1, 0, -1)))
    return next((each for each in shorter if canvas.text_width(each, _NAME) <= width * 1.45), name[:1])


def _draw_portrait(canvas: Canvas, rect: FRect, board_view: TeamBoardView, player: Player) -> None:
    """Head and shoulders, unless it is a level's own picture."""
    scenery, color = board_view.scenery, player.color
    canvas.panel(rect, theme.mix(theme.NIGHT, TEAM_COLORS[color], 0.42), None, radius=5)
    whole = rect if color in scenery.photos else rect.scale_by(1.7).move_to(midtop=rect.midtop)
    with canvas.clipped(rect):
        canvas.sprite(scenery.sprite(color), whole, 0.35 if player.status is Status.OUT else 1)


def _draw_uses(canvas: Canvas, rect: FRect, player: Player) -> None:
    icon, pips = (
        centred(rect.center, min(rect.width, rect.height * 0.7)).move(0, -theme.TIGHT),
        min(player.uses, 5),
    )
    canvas.sprite(f"cavegame/ability-{player.ability}", icon, 1 if player.uses else 0.3)
    for use in range(pips):
        across = (use - (pips - 1) / 2) * rect.width / max(3.5, pips)
        canvas.disc((icon.centerx + across, icon.bottom + theme.TIGHT), 3, theme.AMBER)


def draw_card(board_view: TeamBoardView, color: str, key: str, canvas: Canvas, rect: FRect) -> None:
    view = board_view.view
    player = view.player(color)
    space = Space(inset(rect, theme.TIGHT + 1), gap=theme.TIGHT + 1)
    if view.turn and view.turn.color == color:
        draw_ring(canvas, rect, TEAM_COLORS[color], 3.5, BUTTON_CUT)
    portrait = space.left(space.rest.height)
    _draw_portrait(canvas, portrait, board_view, player)
    if key and player.status is not Status.OUT:
        cap = centred(portrait.center, key_width(canvas, key), theme.KEY_SIZE)
        draw_key(canvas, key, cap.move_to(bottomleft=portrait.bottomleft).move(-theme.THIN, theme.THIN))
    if color in board_view.order_rolls:
        face = centred(space.right(_ICON).center, _ICON)
        draw_face(canvas, face, board_view.order_rolls[color], TEAM_COLORS[color])
    elif player.in_cave:
        is_crowded = canvas.text_width(player.label, _NAME) > space.rest.width - _ICON
        _draw_uses(canvas, space.right(_SMALL_ICON if is_crowded else _ICON), player)
    if player.gems:
        gem = centred(portrait.bottomright, _GEM).move(-theme.GAP, -theme.GAP)
        canvas.sprite("cavegame/gem", gem)
        if player.gems > 1:
            above = gem.move(0, -_GEM * 0.8)
            canvas.disc(above.center, _GEM * 0.4, theme.NIGHT)
            canvas.text(str(player.gems), above, theme.TAG, theme.TEXT, MIDDLE)
    words = Space(space.rest, gap=0)
    name = _shortened(canvas, player.label, words.rest.width)
    if board_view.bots and board_view.people == [color] and not player.name:
        name = tr("{name} (you)", name=player.label)
    canvas.text(name, words.top(words.rest.height * 0.56), _NAME, TEAM_COLORS[color])
    fits = partial(_fits, canvas, words.rest.width)
    standing, ink = _standing(player, board_view.pad_of(color), fits)
    if color in prey(view) and player.status is Status.FREE:
        standing, ink = tr("Hunted!") if fits(tr("Hunted!")) else "!", MONSTER_ORANGE
    canvas.text(standing, words.rest, theme.TAG, ink)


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
            view.noises,
        )

    return Button(
        rect,
        sentences.CARD(name=COLOR_NAMES[color]()),
        partial(offer, color, key),
        shortcut=key,
        id=f"card-{color}",
        help=sentences.CALL_HELP()
        if player.status is Status.ESCAPED
        else meaning(player.ability, board_view.view),
        paint=partial(draw_card, board_view, color, board_view.app.controls.name(key)),
        shows=shows,
    )


def cards(bar: Space, board_view: TeamBoardView, offer: Callable[[str, Intent], None]) -> Iterator[Button]:
    """In the order of play, from the right of the bar."""
    seating = board_view.seating
    row = bar.right(min(bar.rest.width, len(seating) * _CARD_WIDTH))
    for color, place in zip(seating, columns(row, len(seating), theme.TIGHT + theme.THIN), strict=True):
        yield card(place, board_view, color, offer)


def still_card(rect: FRect, board_view: TeamBoardView, color: str) -> Drawing:
    """A card that is only looked at."""

    def paint(canvas: Canvas, area: FRect) -> None:
        draw_button(canvas, area, theme.RAISED)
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
    """At the head of the board."""
    space = Space(inset(board, theme.PADDING, theme.GAP), gap=theme.TIGHT)
    for words, color, sprite in (news for news in board_view.news if news.sprite):
        row = space.top(_NEWS_HEIGHT)
        width = min(row.width, canvas.text_width(words, theme.NUMBER) + _NEWS_HEIGHT + 3 * theme.MARGIN)
        box = centred(row.center, width, row.height)
        draw_panel(canvas, box)
        inside = Space(inset(box, theme.PADDING, 0))
        canvas.sprite(sprite, inside.left(_NEWS_HEIGHT).scale_by(1.2))
        canvas.text(words, inside.rest, theme.NUMBER, color, MIDDLE)
