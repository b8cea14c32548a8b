"""A run between its levels, and at its end. Also the ways into a run, and from one level to what follows."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from engine.core.match import Match
from engine.core.run import Offer, Outcome, Plan, RunRules
from engine.core.words import tr
from engine.formats.problems import Refused
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.ending_picture import Picture
from engine.scenes.ending_scene import EndingScene
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import fresh_seed, scenes_of
from engine.scenes.runs import cards, sentences, wording
from engine.scenes.runs.road import Road
from engine.scenes.runs.summary import Summary
from engine.session.session import Session
from engine.storage.run_file import RunFile, RunLevel
from engine.storage.settings import Setting
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.flourishes import sparks
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Input, Pointer
from engine.ui.jobs import Job
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Drawing, Label, Widget, backing, draw_panel

ROAD_HEIGHT, ROAD_MIDDLE, ROAD_ZOOM, SKY_CUT = 152, 168, 0.56, 140
CARRIED_HEIGHT, CARD_WIDTH, BUTTON_WIDTH = 64, 330, 170
COLUMN_WIDTH = 470
FANFARE_SECONDS = 0.6


class RunScene(EndingScene):
    has_fireflies = False
    notices_below = 72

    def __init__(self, app: App, file: RunFile, after_a_level: bool = False) -> None:
        super().__init__(app)
        self.file, self.game, self.rules = file, file.game, file.rules
        self._scenes = scenes_of(self.game)
        self.title, self.music = str(self.rules.title), game_asset(self.game.id, "music")
        self.backdrop = game_asset(self.game.id, "trail")
        self._tells_of_level = after_a_level
        self.deaf_seconds *= after_a_level
        self._best = app.person.runs.best(self.game.id, *file.run.plan[1:])
        self._chosen: tuple[Offer, float] | None = None  # And at what age, while its fanfare lasts.
        self._picture: Picture | None = None  # Of its end.
        if file.run.standing.outcome:
            file.close()
            levels = [self._finished(index) for index in range(len(file.run.chapters))]
            self._summary = Summary(app, file, levels, self._again, self._go_over)
            self.focus, last = "again", levels[-1]
            own = last and self._scenes.run_look.ending(app, self.game, file.run, last)
            self._picture = own or Picture("ui/ending", "")

    def _finished(self, index: int) -> Session[Any, Any] | None:
        try:
            return self.game.session(self.file.played(index))
        except (Refused, IndexError):
            return None

    # Between levels.

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        yield from self._build_end(canvas) if self._picture else self._build_choice(canvas)

    def _build_choice(self, canvas: Canvas) -> Iterator[Widget]:
        run, rules = self.file.run, self.rules
        space, (title, back) = self.page(canvas)
        space = Space(space.rest.inflate(0, theme.WIDE), theme.GAP)
        back.help = sentences.SAVED()
        head = Space(inset(title.rect, 0, theme.TIGHT), gap=theme.GAP)
        buttons = [
            give_up(self.app, self.file, partial(self.app.swap, self)).button(head.right(BUTTON_WIDTH))
        ]
        if run.chapters:
            buttons.insert(0, self._go_over_button(head.right(BUTTON_WIDTH + theme.WIDE)))
        yield backing(head.rest)
        title = Label(
            inset(head.rest, theme.PADDING, theme.THIN), rules.headline(run), theme.STRONG, theme.AMBER
        )
        yield Drawing(space.top(ROAD_HEIGHT), self._where(), lambda canvas, rect: None)
        carried = space.bottom(CARRIED_HEIGHT)
        offers, look = run.standing.offers, self._scenes.run_look
        if self._tells_of_level and not any(offer.level for offer in offers):
            yield Label(
                space.top(theme.HEADING_ROW), rules.recount(run.chapters[-1]), theme.SUBHEADING, align=MIDDLE
            )
        yield title
        area = inset(space.rest, 0, theme.THIN)
        row = centred(area.center, min(area.width, (CARD_WIDTH + theme.WIDE) * len(offers)), area.height)
        usual = map(self._card, columns(row, len(offers), theme.WIDE), offers)
        yield from look.own_cards(self.game, area, run, self._choose) or usual
        yield self._carried(carried)
        yield from (*buttons, back)

    def _where(self) -> str:
        run = self.file.run
        road = self.rules.road(run.plan)
        stop = road[min(run.depth, len(road) - 1)]
        progress = wording.progress_words(self.rules, run.plan, run.depth)
        return tr("{progress}. Ahead: {place}.", progress=progress, place=stop.name)

    def _card(self, place: FRect, offer: Offer) -> Widget:
        run, look = self.file.run, self._scenes.run_look
        card = self.rules.card(run, offer)

        def paint(canvas: Canvas, rect: FRect, is_lit: bool) -> None:
            look.draw_offer(canvas, cards.draw_words(canvas, rect, card, is_lit), run, offer, card)

        choose, id = partial(self._choose, offer), cards.offer_id(offer)
        return cards.OfferCard(
            place, str(card.title), choose, str(card.text), paint, id=id, help=str(card.detail)
        )

    def _carried(self, rect: FRect) -> Widget:
        run = self.file.run
        belongings = self.rules.belongings(run)

        def paint(canvas: Canvas, area: FRect) -> None:
            draw_panel(canvas, area)
            inner = inset(area, theme.WIDE, theme.GAP)
            if not self._scenes.run_look.draw_carried(canvas, inner, run):
                cards.draw_belongings(canvas, inner, belongings)

        def explain() -> None:
            lines = map(cards.explained, belongings)
            self.app.push(Dialog(self.app, sentences.CARRIED(), "\n".join(lines)))

        text = cards.in_words(belongings)
        return Button(rect, sentences.CARRIED(), explain, id="carried", help=text, paint=paint)

    def _go_over_button(self, place: FRect) -> Button:
        last = partial(self._go_over, len(self.file.run.chapters) - 1)
        label = self._scenes.run_look.go_over_label()
        return Answer(label, last, shortcut=intents.GO_OVER, id="go over", icon="look").button(place)

    def _go_over(self, index: int) -> None:
        if session := self._finished(index):
            self.app.push(self._scenes.replay(self.app, session))
        else:
            self.app.notices.show(sentences.NOT_OPENED())

    def _choose(self, offer: Offer, fanfare: str = "") -> None:
        self.app.audio.play(fanfare or "ui/hint")
        if fanfare and not self.app.still:
            self._chosen = offer, self.age
        else:
            self._go_on(offer)

    def _go_on(self, offer: Offer) -> None:
        self._chosen = None
        self.file.choose(offer.id)
        if self.file.is_stale:
            self.poll()
        else:
            self.app.swap(self, scene_for(self.app, self.file))

    # The end.

    def _build_end(self, canvas: Canvas) -> Iterator[Widget]:
        assert self._picture
        run = self.file.run
        column = self.lay_out(canvas, COLUMN_WIDTH)
        words = Space(self.words, gap=theme.TIGHT)
        carried = words.bottom(CARRIED_HEIGHT)
        told = words.bottom(theme.TEXT_ROW)
        headline = self.rules.headline(run)
        is_long = canvas.text_width(headline, theme.DIALOG_TITLE) > words.rest.width
        yield Label(words.rest, headline, theme.HEADING if is_long else theme.TITLE, theme.AMBER, MIDDLE)
        yield Label(told, self._summary.caption(tells_story=self.focus == "story"), align=MIDDLE)
        yield Drawing(words.rest, self._picture.described, lambda canvas, area: None)
        yield from self._summary.build(column, self.back)
        yield self._carried(carried)

    def _again(self, tier: int, kit: str) -> None:
        for setting, value in zip(plan_settings(self.game.id, self.rules), (str(tier), kit), strict=True):
            self.app.settings[setting] = value
        self.app.swap(self, begin(self.app, self.game, Plan(next_seed(self.app, self.game), tier, kit)))

    # What moves, and what is heard.

    @property
    def celebrates(self) -> bool:
        return self.file.run.standing.outcome is Outcome.WON or (
            self.file.is_record and self.file.run.standing.score > 0
        )

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._chosen is not None

    def handle(self, event: Input) -> None:
        if not self._chosen:
            super().handle(event)
        elif not isinstance(event, Pointer) or event.gesture is Gesture.CLICK:
            self._go_on(self._chosen[0])

    def _fanfare(self) -> float:
        """How far along it is."""
        return (self.age - self._chosen[1]) * self.app.speed / FANFARE_SECONDS if self._chosen else 0

    def update(self, seconds: float) -> None:
        """The card under the pointer is the picked one, so that only one is ever lit."""
        super().update(seconds)
        if self._chosen and self._fanfare() >= 1:
            self._go_on(self._chosen[0])
        elif self._hovered.startswith(cards.OFFER) and not self._chosen:
            self.focus = self._hovered

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._chosen and (card := self.focused):
            for reach in (0.7, 1.2):
                at = card.rect.centerx, card.rect.top + card.rect.height / 3
                sparks(canvas, at, reach * card.rect.width, min(1, self._fanfare()), theme.AMBER)

    def poll(self) -> None:
        if self.file.is_stale and not self._picture:
            catch_up(self.app, self.file)

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self._picture:
            self.draw_ending(canvas, self._picture)
            return
        run, top = self.file.run, canvas.safe_area.top
        canvas.fill(canvas.area, theme.BLACK if canvas.high_contrast else theme.NIGHT)
        if not canvas.high_contrast:
            canvas.cover(self.backdrop, canvas.area.move(0, -SKY_CUT))
        stops = self.rules.road(run.plan)
        behind = (self._tells_of_level and run.chapters[-1].won) * (1 - self.entered)
        road = Road(self._scenes, stops, run.depth, self._best, top + ROAD_MIDDLE, ROAD_ZOOM)
        road.draw(canvas, min(run.depth - behind, len(stops) - 1))


def give_up(app: App, file: RunFile, leave: Callable[[], object]) -> Answer:
    """It asks first."""

    def end() -> None:
        file.close()
        leave()

    answers = [Answer(sentences.KEEP_GOING(), icon="play"), Answer(sentences.GIVE_UP(), end, icon="flag")]
    ask = Dialog(app, sentences.ASK_GIVE_UP(), sentences.GIVE_UP_MEANS(), answers)
    return Answer(sentences.GIVE_UP(), partial(app.push, ask), id="give up", icon="flag")


def next_seed(app: App, game: Game) -> int:
    assert game.parts.run, "only a game with a run offers one"
    return game.parts.run.new_seed(fresh_seed, app.person.runs.seeds_begun(game.id))


def begin(app: App, game: Game, plan: Plan) -> Scene:
    """Or goes on with this very run, if it was left unfinished."""
    runs, rules = app.person.runs, game.parts.run
    assert rules, "only a game with a run offers one"
    same = (name for name, run in runs.unfinished(game.id).items() if plan._asdict().items() <= run.items())
    file = RunFile.load(runs, game, next(same, ""))
    return scene_for(app, file or RunFile.begin(runs, game, rules, plan))


def resume(app: App, name: str) -> Scene | None:
    """None if it cannot be opened, and then the player has been told."""
    runs = app.person.runs
    game = next((game for game in app.games if game.id == (runs.entry(name) or {}).get("game")), None)
    if file := game and RunFile.load(runs, game, name):
        return scene_for(app, file)
    app.notices.show(sentences.NOT_OPENED())
    return None


def scene_for(app: App, file: RunFile, after_a_level: bool = False) -> Scene:
    if not file.run.standing.due:
        return RunScene(app, file, after_a_level)
    scenes, match = scenes_of(file.game), file.match()
    if not match.moves:
        notes, match = match.notes, Match(file.game.rules, scenes.run_look.dress(app, match.setup))
        match.notes = notes
    Job(partial(map, file.rules.prepare, [file.run]))
    return scenes.play(app, file.game.session(match, RunLevel(file, file.level_path, app.scores)))


def after_level(app: App, game: Game, session: Session[Any, Any]) -> Scene:
    """What a finished game leads to: its results, or straight on in its run."""
    if not isinstance(session.store, RunLevel):
        return scenes_of(game).results(app, session)
    session.store.file.finish_level(session.match)
    return scene_for(app, session.store.file, after_a_level=True)


def catch_up(app: App, file: RunFile) -> None:
    """With the window in which the run went on."""
    app.go_home(resume(app, file.name) if file.name in app.person.runs.unfinished() else None)
    app.notices.show(tr("This game went on in another window."))


def plan_settings(game_id: str, rules: RunRules) -> tuple[Setting, Setting]:
    """The tier and the kit that the home offers next."""
    tiers, kits = tuple(str(tier + 1) for tier in range(len(rules.tiers))), tuple(rules.kits)
    return Setting(f"{game_id}_tier", tiers[0], tiers), Setting(f"{game_id}_kit", kits[0], kits)
