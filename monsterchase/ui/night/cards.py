"""The night's own cards: a path with its monsters and its feat, and a face of the die for a new charm."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from engine.core.chance import FACES
from engine.core.run import Card, Offer
from engine.core.words import listing, tr, tr_n
from engine.game import Game
from engine.scenes.making.preview import Preview
from engine.scenes.run_look import Choose, draw_sprites
from engine.scenes.runs.cards import OfferCard, explained, offer_id
from engine.ui import theme
from engine.ui.input import intents
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, RIGHT, TOP, Canvas
from engine.ui.widgets import Button, Drawing, Label, Widget, WidgetState, draw_panel, draw_ring, sentence
from monsterchase import narration
from monsterchase.night.feats import Feat
from monsterchase.night.gifts import Gift
from monsterchase.night.words import prize_card, promised
from monsterchase.rules.board import Board
from monsterchase.rules.level_keys import Faces
from monsterchase.sentences import OR_SINK_THEM
from monsterchase.ui import sentences
from monsterchase.ui.board import looks, rule_plate
from monsterchase.ui.board.dice_row import draw_die
from monsterchase.ui.choosing import describing

MAP_WIDTH, FEAT_HEIGHT, GIFT_ICON = 216, 66, 24
RIBBON, FACE_GLOW = (140, 20, 34), (120, 84, 30)
FACE_SIDE, LIT_FACE_SIDE, CHARM_HEIGHT, BACK_WIDTH = 104, 132, 84, 210


def path_card(place: FRect, game: Game, preview: Preview, offer: Offer, card: Card, choose: Choose) -> Widget:
    assert offer.level, "a path leads to a glade"
    level, board, feat = offer.level, Board(offer.level), Feat.of(offer.facts)
    gifts, warning = promised(offer), tr("Hard path") if offer.facts.get("hard") else ""

    def paint(canvas: Canvas, rect: FRect, is_lit: bool) -> None:
        space = Space(rect, gap=theme.TIGHT)
        if gifts:
            _draw_gifts(canvas, space.bottom(theme.TEXT_ROW), gifts)
        if feat:
            _draw_feat(canvas, space.bottom(FEAT_HEIGHT), feat, board)
        else:
            canvas.text(str(card.text), space.bottom(FEAT_HEIGHT), theme.SMALL, theme.LAMPLIGHT, MIDDLE)
        map_place = Space(space.left(MAP_WIDTH), gap=0)
        if board.can_sink_all:
            canvas.text(OR_SINK_THEM(), map_place.bottom(22), theme.SMALL, looks.SLIME, MIDDLE)
        preview.draw_level(canvas, map_place.rest, game, level)
        if warning:
            ribbon = FRect(
                map_place.rest.topleft, (canvas.text_width(warning, theme.TAG) + theme.WIDE, theme.TEXT_ROW)
            )
            canvas.panel(ribbon := ribbon.move(0, -theme.MARGIN), RIBBON, theme.DANGER, radius=6)
            canvas.text(warning, ribbon, theme.TAG, theme.WHITE, MIDDLE)
        space = Space(inset(space.rest, theme.THIN, 0).move(theme.THIN, 0), gap=0)
        canvas.text(str(card.title), space.top(theme.ICON), theme.SUBHEADING, theme.AMBER)
        canvas.text(narration.goal(board, len(board.lanterns)), space.top(24), theme.SMALL)
        rule_plate.draw_table(canvas, space.rest, rule_plate.pack(level, board))
        rounds = tr_n("{count} round", "{count} rounds", board.last_round)
        if board.exits:
            rounds = tr_n("{count} round, or lose a life", "{count} rounds, or lose a life", board.last_round)
        corner = Space(space.top(rule_plate.HEAD)).left(space.rest.width - rule_plate.STEPS_WIDTH)
        canvas.text(rounds, corner.inflate(0, theme.PADDING), theme.TAG, theme.LAMPLIGHT)

    said = [sentence(warning), "" if feat else str(card.text)]
    if feat:
        prize = prize_card(feat)
        said += [
            sentences.THE_FEAT(),
            feat.asks(board),
            tr("The prize: {prize}.", prize=prize.title),
            str(prize.text),
        ]
    text = " ".join(filter(None, (*said, *map(explained, gifts), str(card.detail))))
    action, footer = partial(choose, offer), str(card.text) if feat else ""
    return OfferCard(place, str(card.title), action, text, paint, id=offer_id(offer), help=footer)


def _draw_feat(canvas: Canvas, rect: FRect, feat: Feat, board: Board) -> None:
    canvas.panel(rect, theme.NIGHT, looks.LAMPLIGHT, radius=8, thickness=1.5)
    prize = prize_card(feat)
    asks, wins = (Space(half, gap=theme.GAP) for half in rows(inset(rect, theme.GAP, theme.TIGHT), 2, 0))
    draw_sprites(canvas, asks.left(theme.ICON), [looks.STAR])
    canvas.text(tr("Optional"), asks.right(110), theme.TINY, theme.MUTED, RIGHT)
    canvas.text(feat.asks(board), asks.rest, theme.Style(18, "bold"))
    draw_sprites(canvas, wins.left(theme.ICON * len(prize.sprites)), prize.sprites)
    name = tr("Wins: {prize}", prize=prize.title)
    canvas.text(
        name,
        wins.left(min(wins.rest.width / 3, canvas.text_width(name, theme.TAG))),
        theme.TAG,
        looks.LAMPLIGHT,
    )
    canvas.text(str(prize.text), wins.rest.inflate(0, theme.TIGHT), theme.SMALL, theme.MUTED)


def _draw_gifts(canvas: Canvas, rect: FRect, gifts: Sequence[Card]) -> None:
    space = Space(inset(rect, theme.GAP, 0), gap=theme.PADDING)
    draw_sprites(canvas, space.left(theme.ICON), ["ui/icons/gift"])
    wants = [
        GIFT_ICON * len(gift.sprites) + canvas.text_width(str(gift.title), theme.SMALL) for gift in gifts
    ]
    share = (space.rest.width - theme.PADDING * (len(gifts) - 1)) / sum(wants)
    for gift, width in zip(gifts, wants, strict=True):
        line = Space(space.left(width * share), gap=theme.TIGHT)
        draw_sprites(canvas, line.left(GIFT_ICON * len(gift.sprites)), gift.sprites)
        canvas.text(str(gift.title), line.rest.inflate(0, theme.PADDING), theme.SMALL)


@dataclass(eq=False, repr=False)
class FaceCard(Button):
    """While it is picked, it tries the gift on."""

    gift: Gift
    die: Faces

    @property
    def spoken(self) -> str:
        face = self.gift.faces[0]
        worn = listing(charm.label for charm in self.gift.put_on(self.die)[face])
        return f"{sentence(tr('{charms} on the {face}', charms=worn, face=face))} {self.loss}".strip()

    @property
    def loss(self) -> str:
        lost = listing(charm.label for charm in self.gift.pushes_off(self.die))
        return tr("It takes the place of {charms}.", charms=lost) if lost else ""

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        draw_panel(canvas, self.rect, *((theme.AMBER, theme.RAISED) if state.focused else (theme.BRASS,)))
        if state.focused:
            draw_ring(canvas, self.rect.inflate(6, 6), theme.WHITE, 2.5, cut=12)
        die = self.gift.put_on(self.die) if state.focused else self.die
        _draw_face(canvas, self.rect, self.gift.faces[0], die, state.focused, theme.TEXT)
        if not (state.focused or self.gift.faces[0] in die):  # A ghost of the charm says that it would fit.
            socket = centred((self.rect.centerx, self.rect.bottom - 64), theme.LIST_ROW)
            canvas.sprite(looks.charm_sprite(self.gift.charms[0]), socket, 0.4)
        loss = Space(inset(self.rect, theme.GAP)).bottom(theme.LIST_ROW)
        canvas.text(self.loss, loss, theme.TAG, theme.DANGER, MIDDLE)


def _draw_face(canvas: Canvas, rect: FRect, face: int, die: Faces, is_lit: bool, color: theme.Color) -> None:
    space = Space(inset(rect, theme.GAP, theme.TIGHT), gap=0)
    top = space.top(LIT_FACE_SIDE + theme.TEXT_ROW)
    if is_lit and not canvas.high_contrast:
        canvas.haze(top.inflate(theme.MARGIN, theme.GAP), FACE_GLOW)
    side = min(LIT_FACE_SIDE if is_lit else FACE_SIDE, 0.7 * top.width)
    draw_die(canvas, centred(top.center, side).move(-0.08 * side * (face in die), 0), face, color, die)
    for charm in die.get(face, ()):
        canvas.text(charm.label(), space.top(24), theme.STRONG, looks.charm_color(charm), MIDDLE, TOP)


def face_cards(
    area: FRect, offers: Sequence[Offer], name: str, die: Faces, choose: Choose
) -> Iterator[Widget]:
    """The whole die, unfolded. A face that cannot take the gift lies dim."""
    by_face = {Gift.parse(offer.id).faces[0]: offer for offer in offers if offer.facts.get("placing")}
    charms = Gift.parse(offers[0].id).charms
    space = Space(area, gap=theme.PADDING)
    yield Drawing(head := space.top(CHARM_HEIGHT), "", draw_panel)
    words = Space(inset(head, theme.PANEL_MARGIN, theme.GAP), gap=theme.WIDE)
    back_place = inset(words.right(BACK_WIDTH), 0, theme.GAP)
    sprites = [looks.charm_sprite(charm) for charm in charms]
    yield Drawing(words.left(words.rest.height * len(charms)), "", partial(draw_sprites, sprites=sprites))
    title, meaning = rows(words.rest, 2, 0)
    yield Label(title, name, theme.HEADING, theme.AMBER)
    yield Label(meaning, " ".join(charm.meaning() for charm in charms))
    places = dict(zip(FACES, columns(space.rest, len(FACES), theme.MARGIN), strict=True))
    for face in places.keys() - by_face.keys():
        yield Drawing(
            places[face], "", partial(_draw_face, face=face, die=die, is_lit=False, color=theme.LINE)
        )
    # The first has the focus, so a hasty press costs no charm.
    for face, offer in sorted(by_face.items(), key=lambda each: bool(Gift.parse(each[1].id).pushes_off(die))):
        action = partial(choose, offer, f"monsterchase/charm_{charms[0].name}")
        worn = describing.charms(die, face)
        yield FaceCard(
            places[face], str(face), action, Gift.parse(offer.id), die, id=offer_id(offer), help=worn
        )
    for offer in (offer for offer in offers if offer not in by_face.values()):
        yield Button(
            back_place, tr("Other gifts"), partial(choose, offer), id="other gifts", shortcut=intents.BACK
        )
