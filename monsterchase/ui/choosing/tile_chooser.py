"""One choice: a die if there are several, a tile, and what they would lead to. Nothing here is committed."""

from collections.abc import Collection, Iterator, Sequence

from engine.core.grid import Direction, Tile
from engine.core.moves import Move
from engine.core.words import alternatives
from engine.ui.board.marks import mark_cursor, mark_route
from engine.ui.render.canvas import Canvas
from monsterchase import narration
from monsterchase import sentences as game_sentences
from monsterchase.ai import coach, odds, preview
from monsterchase.rules import rules
from monsterchase.rules.board import Path
from monsterchase.rules.moves import Dash, Spawn, Start, Stay, Take, Walk
from monsterchase.rules.state import Phase, State
from monsterchase.rules.tiles import OPEN_GROUND
from monsterchase.ui import sentences
from monsterchase.ui.board.view import ChaseBoardView
from monsterchase.ui.choosing import cursor, marks, offers
from monsterchase.ui.choosing.offers import Offer

TILE_MOVES = {Phase.START: Start, Phase.MOVE: Walk, Phase.DASH: Dash, Phase.SPAWN: Spawn}
CHOICES = (Phase.TAKE, *TILE_MOVES)
CHORD_SECONDS = 0.07


class TileChooser:
    """For one position, whose phase is among `CHOICES`. No tile is picked until the player picks one."""

    def __init__(
        self, state: State, board_view: ChaseBoardView, previews: Sequence[preview.DiePreview] = ()
    ) -> None:
        """`previews` are those of the first dice, if they have been worked out."""
        self._board_view = board_view
        self.dice = state.dice if state.phase is Phase.TAKE else ()
        self.die: int | None = None  # From 0.
        self.tile: Tile | None = None
        self._outcome: preview.MovePreview | None = None
        self.dashes: Collection[Path] = ()  # From the arrow that is picked, or else stood on.
        self._last_jump: tuple[float, Tile, Direction] | None = None  # When, from where, and which way.
        self.rolls_to_goals: dict[Tile, tuple[int, ...]] = {}  # In the next round, from the picked tile.
        rest = range(len(previews), len(self.dice))
        self._held = [*previews, *(preview.for_die(state, die + 1) for die in rest)]
        self.offers = [offers.best(held.state, held.risks) for held in self._held]
        if self.dice:
            board_view.dice_row.tags = [offer.value for offer in self.offers]
            # The first that will do, and not the best: which is best is the player's question.
            self.hold(next((die for die, offer in enumerate(self.offers) if offer in offers.GOOD), 0))
        else:
            self._offer(state, odds.risks(state))
            self.aim_at(min(self.moves) if len(self.moves) == 1 else None)  # With one, there is no choice.

    def _offer(self, state: State, risks: dict[Move, float]) -> None:
        self.state = state  # With the die taken.
        self.moves = {marks.destination(state, move): move for move in rules.legal_moves(state)}
        self._risks = {marks.destination(state, move): risk for move, risk in risks.items()}
        self._tile_offers = {
            marks.destination(state, move): offers.of_move(state, move, risk) for move, risk in risks.items()
        }

    @property
    def move(self) -> Move | None:
        return self.moves[self.tile] if self.tile else None

    @property
    def take(self) -> Take | None:
        return None if self.die is None else Take(self.die + 1)

    @property
    def sees_dice(self) -> bool:
        """Then safe and deadly are plain facts, and showing them is no help."""
        return self.state.dealt is not None

    @property
    def is_cornered(self) -> bool:
        """Whether every choice ends in a capture, by dice that the player can see."""
        if self.dice:
            return all(offer is Offer.NOT_SAFE for offer in self.offers)
        return self.sees_dice and min(self._risks.values(), default=0) == 1

    @property
    def is_out_of_time(self) -> bool:
        return Offer.TOO_LATE in self.offers and not any(offer in offers.GOOD for offer in self.offers)

    def hold(self, die: int) -> None:
        """Deals the other dice to the monsters. A tile stays picked if this die reaches it too."""
        if die != self.die:
            held = self._held[die]
            self.die = die
            self._offer(held.state, held.risks)
            self._board_view.deal(die)
            self.aim_at(self.tile if self.tile in self.moves else None)

    def die_reaching(self, tile: Tile) -> int | None:
        """The safest one."""
        risks = (held.risks.get(Walk(tile)) for held in self._held)
        reaching = {die: risk for die, risk in enumerate(risks) if risk is not None}
        return min(reaching, key=reaching.__getitem__, default=None)

    def aim_at(self, tile: Tile | None, by_pointer: bool = False) -> None:
        self.tile = tile
        self._outcome = preview.for_move(self.state, self.moves[tile]) if tile and self._risks else None
        self.rolls_to_goals = preview.rolls_to_goals(self.state, self._outcome) if self._outcome else {}
        state = self.state
        if self._outcome and self._outcome.offers_dash and tile:
            self.dashes = _dashes(state, tile)
        else:
            self.dashes = _dashes(state, state.player) if state.phase is Phase.DASH and not tile else ()
        if tile and not by_pointer:  # The board must not slide about under the mouse.
            self._board_view.keep_in_view(tile)

    def cycle(self, step: int = 1) -> None:
        """In reading order."""
        tiles = sorted(self.moves)
        index = tiles.index(self.tile) + step if self.tile else min(0, step)
        self.aim_at(tiles[index % len(tiles)])

    def jump(self, way: Direction, now: float) -> bool:
        """Two arrows at once go diagonally."""
        state, start = self.state, self.tile or self.state.player
        if self._last_jump:
            then, before, first = self._last_jump
            if now - then < CHORD_SECONDS and abs(first.right + way.right) == abs(first.down + way.down) == 1:
                start, way = before, Direction(first.right + way.right, first.down + way.down)
        self._last_jump = (now, start, way)
        if self.tile is None and state.phase in (Phase.START, Phase.SPAWN):
            tile: Tile | None = max(self.moves, key=lambda at: at.row * way.down + at.column * way.right)
        else:
            tile = cursor.jump(start, way, self.moves)
        if tile is None and self.tile is None and start in self.moves:
            tile = start
        if tile:
            self.aim_at(tile)
        return tile is not None

    def _is_too_late(self, tile: Tile) -> bool:
        """In the last round, a tile that is not the way out loses too, however safe."""
        return self._tile_offers.get(tile) is Offer.TOO_LATE

    def why_not(self, tile: Tile) -> str:
        state = self.state
        is_goal = state.phase is Phase.MOVE and tile in (state.lanterns or state.board.exits)
        if is_goal and (rolls := preview.rolls_between(state, state.player, tile, state.monsters)):
            return _rolls_in_words(rolls)
        return rules.why_not(state, TILE_MOVES[state.phase](tile))

    # Words.

    def about_dice(self) -> str:
        return " ".join(self._about_dice())

    def _about_dice(self) -> Iterator[str]:
        state = self.state
        if self.dice:
            yield sentences.YOU_HOLD(pips=state.roll)
        if state.phase is Phase.MOVE and state.dealt is not None:
            for name, pips in zip(narration.names_in(state), state.dealt, strict=True):
                yield game_sentences.GETS(name=name, pips=pips)
            if min(self._risks.values()) == 1:
                yield sentences.NO_SAFE_TILE
            elif Offer.WINS in self._tile_offers.values():
                yield sentences.DIE_WINS
            elif Offer.LIGHTS in self._tile_offers.values():
                yield sentences.DIE_LIGHTS

    def where(self) -> str:
        if self.tile is None:
            return ""
        if not isinstance(self.move, Start):
            return narration.where(self.state.player, self.tile)
        return sentences.FIRST_CIRCLE if self.tile == min(self.moves) else sentences.SECOND_CIRCLE

    def about(self, with_odds: bool, aloud: bool = False) -> str:
        words = self._about_tile(with_odds, aloud).strip()
        nearest = min(self.rolls_to_goals.values(), default=None)
        return f"{words} {_rolls_in_words(nearest)}" if nearest else words

    def _about_tile(self, with_odds: bool, aloud: bool) -> str:
        state, tile, outcome = self.state, self.tile, self._outcome
        if tile is None or isinstance(self.move, Start):
            return sentences.OTHER_CIRCLE_IS_TAKEN if state.phase is Phase.START else ""
        ground = sentences.STAY_HERE if isinstance(self.move, Stay) else narration.explain(state, tile)
        if self._is_too_late(tile):
            return sentences.TOO_LATE
        if outcome is None or outcome.wins or not (with_odds or self.sees_dice):
            return ground
        risk, ground = self._risks[tile], "" if ground == OPEN_GROUND() else ground
        if outcome.caught_by is not None:
            caught = sentences.WOULD_CATCH(name=narration.names_in(state)[outcome.caught_by])
            return f"{caught if risk else sentences.SAFE_AFTER_DASH} {ground}"
        if 0 < risk < 1 and not aloud:
            return f"Chance of capture: {coach.percent(risk)}. {ground}"
        tens = max(1, min(9, round(risk * 10))) * 10
        verdict = (
            sentences.RISK(percent=tens) if 0 < risk < 1 else sentences.DEADLY if risk else sentences.SAFE
        )
        return f"{verdict} {ground}"

    # Drawing.

    def draw_under(self, canvas: Canvas, with_odds: bool) -> None:
        board_view, outcome = self._board_view, self._outcome
        camera, judged = board_view.camera, with_odds or self.sees_dice
        for tile in self.moves:
            box, offer = camera.box(tile), self._tile_offers.get(tile)
            if tile == self.state.player:
                box = box.scale_by(1.2)  # Or the player would hide it.
            if offer is Offer.TOO_LATE:
                marks.draw_too_late(canvas, box)
            # With the odds off, a blaze must not give away whether a lantern is safe.
            elif offer is Offer.WINS or (offer is Offer.LIGHTS if judged else tile in self.state.lanterns):
                marks.draw_blaze(canvas, box, board_view.time)
            else:
                marks.draw_choice(canvas, box, self._risks.get(tile) if judged else None)
        marks.draw_dashes(canvas, camera, self.dashes, ahead=self.tile is not None)
        if outcome:
            if judged:
                marks.draw_pursuit(canvas, camera, board_view.monsters, outcome)
            mark_route(canvas, camera, outcome.route)
        if self.tile:
            mark_cursor(canvas, camera.box(self.tile).scale_by(1.15 if self.tile == self.state.player else 1))

    def draw_over(self, canvas: Canvas, with_odds: bool) -> None:
        board_view, camera = self._board_view, self._board_view.camera
        judged = with_odds or self.sees_dice
        for lit, risk in self._risks.items() if judged else ():
            if risk and lit != self.tile:
                marks.draw_sign(canvas, camera.box(lit), risk)
        if self.tile and isinstance(self.move, Start | Spawn):
            newcomer = board_view.hero if isinstance(self.move, Start) else board_view.next_stag()
            canvas.sprite(newcomer, camera.box(self.tile), alpha=0.7)
        elif self._outcome and judged:
            marks.draw_outcome(canvas, camera, board_view.monsters, self._outcome)
        for goal, rolls in self.rolls_to_goals.items():
            marks.draw_rolls(canvas, camera, goal, rolls)
        if with_odds and self._risks and not self.sees_dice:
            # Figures for all would bury the board: only the picked tile and the best gamble have one.
            for tile in {self.tile, min(self._risks, key=self._risks.__getitem__)}:
                if tile and self._risks[tile]:
                    marks.draw_risk(canvas, camera.box(tile), self._risks[tile])


def _dashes(state: State, arrow: Tile) -> list[Path]:
    return list(rules.dashes(state, arrow).values())


def _rolls_in_words(rolls: tuple[int, ...]) -> str:
    return sentences.ROLLS_TO_GOAL(rolls=alternatives(rolls))
