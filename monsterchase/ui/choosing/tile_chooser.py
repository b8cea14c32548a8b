"""One choice: a die if there are several, a tile, and what they would lead to. Nothing here is committed."""

from collections.abc import Collection, Sequence

from engine.core.grid import Direction, Tile
from engine.core.moves import Move, TileMove
from engine.ui.board import cursor
from monsterchase.ai import odds, preview
from monsterchase.ai.coach import Hint
from monsterchase.ai.cornering import chance_of_cornering
from monsterchase.rules import rounds, rules
from monsterchase.rules.charms import SPARK
from monsterchase.rules.moves import Dash, Spawn, Start, Stay, Take, Walk
from monsterchase.rules.state import Phase, State
from monsterchase.ui.choosing import offers
from monsterchase.ui.choosing.feat_watch import Change, FeatWatch
from monsterchase.ui.choosing.offers import Offer

TILE_MOVES = {Phase.START: Start, Phase.MOVE: Walk, Phase.DASH: Dash, Phase.SPAWN: Spawn}
CHOICES = (Phase.TAKE, *TILE_MOVES)
CHORD_SECONDS = 0.07
WORTH_A_WARNING = 0.07


def destination(state: State, move: Move) -> Tile:
    return move.tile if isinstance(move, TileMove) else state.player


def _by_dash(turn: odds.TurnOdds) -> dict[Tile, Tile]:
    bits = turn.state.board.bits
    ends = {tile for tile, risk in turn.risk.items() if not risk} - {*turn.moves.values()}
    walks = turn.moves.values() if ends else ()
    return {end: walk for walk in walks for end in bits.tiles(sum(turn.by_dashes(walk))) if end in ends}


class TileChooser:
    """For one position, whose phase is among `CHOICES`. No tile is picked until the player picks one."""

    def __init__(
        self,
        state: State,
        previews: Sequence[preview.DiePreview],
        points_the_way: bool,
        feat: FeatWatch | None = None,
    ) -> None:
        """`previews` are those of the first dice. In a run nothing `points_the_way`: only danger is marked."""
        self.points_the_way, self._feat = points_the_way, feat
        self.for_feat: Change | None = None  # By the picked move.
        self.dice = state.dice if state.phase is Phase.TAKE else ()
        self.die: int | None = None  # From 0.
        self.tile: Tile | None = None
        self.outcome: preview.MovePreview | None = None
        self.dashes: Collection[Sequence[Tile]] = ()  # From the arrow that is picked, or else stood on.
        self.dash_risks: dict[Tile, float] = {}  # At their ends, if the arrow is only picked.
        self.dash_sinkings: dict[Tile, int] = {}
        self.sparking: list[Tile] = []  # From which a spark lights a lantern.
        self._last_jump: tuple[float, Tile, Direction] | None = None  # When, from where, and which way.
        self.rolls_to_goals: dict[Tile, tuple[int, ...]] = {}  # In the next round, from the picked tile.
        self.traps: dict[
            Tile, float
        ] = {}  # The chance of no safe move then, in tenths, or 0 if it is not worth a warning.
        self.hint: Hint | None = None
        rest = range(len(previews), len(self.dice))
        self._held = [*previews, *(preview.for_die(state, die + 1) for die in rest)]
        self.offers = [offers.best(held.state, held.risks) for held in self._held]
        self.state = state  # With the die taken, once one is held.
        self.moves: dict[Tile, Move] = {}
        self.risks: dict[Tile, float] = {}
        self.sinkings: dict[Tile, int] = {}
        self.by_dash: dict[
            Tile, Tile
        ] = {}  # Safe tiles that only a dash reaches, each with a walk that leads there.
        self.dash_on: list[Tile] = []  # Safe only for whoever dashes on from there.
        self.tile_offers: dict[Tile, Offer] = {}
        if not self.dice:
            self._offer(state, odds.risks(state))
            self.aim_at(min(self.moves) if len(self.moves) == 1 else None)  # With one, there is no choice.
        elif points_the_way or len(set(self.dice)) == 1:
            # The first that will do, and not the best: which is best is the player's question.
            self.hold(next((die for die, offer in enumerate(self.offers) if offer in offers.GOOD), 0))

    def _offer(self, state: State, risks: dict[Move, float]) -> None:
        self.state, self.traps = state, {}
        self.moves = {destination(state, move): move for move in rules.legal_moves(state)}
        self.risks = {destination(state, move): risk for move, risk in risks.items()}
        self.sinkings = {destination(state, move): sunk for move, sunk in odds.sinkings(state).items()}
        if state.phase is Phase.MOVE and self.sees_dice:
            turn = odds.TurnOdds(state)
            self.by_dash = _by_dash(turn)
            self.dash_on = [tile for tile, risk in self.risks.items() if turn.risk.get(tile) and not risk]
        has_spark = SPARK in state.board.move_charms.get(state.roll, ())
        near = rounds.lit_from(state.board, state.position.lanterns, frozenset([SPARK])) if has_spark else 0
        self.sparking = [
            tile
            for tile in state.board.bits.tiles(near)
            if isinstance(self.moves.get(tile), Walk | Dash) and tile not in state.lanterns
        ]
        offered = offers.of_moves(state, risks)
        self.tile_offers = {destination(state, move): offer for move, offer in offered.items()}

    @property
    def can_sink(self) -> bool:
        """By a safe move."""
        return any(not self.risks[tile] for tile in self.sinkings)

    @property
    def move(self) -> Move | None:
        return self.moves[self.tile] if self.tile else None

    @property
    def cornering(self) -> float:
        return self.traps.get(self.tile, 0) if self.tile else 0

    @property
    def unsearched(self) -> Tile | None:
        """The next safe tile to look for a trap on. All at once would take several frames."""
        return next((tile for tile, risk in self.risks.items() if not risk and tile not in self.traps), None)

    def look_for_a_trap(self, tile: Tile | None) -> None:
        if tile and tile not in self.traps:
            chance = chance_of_cornering(self.state, tile)
            self.traps[tile] = min(0.9, round(chance, 1)) if chance >= WORTH_A_WARNING else 0

    @property
    def take(self) -> Take | None:
        return None if self.die is None else Take(self.die + 1)

    @property
    def sees_dice(self) -> bool:
        """Then safe and deadly are plain facts, and showing them is no help."""
        return self.state.dealt is not None

    @property
    def has_other_twin(self) -> bool:
        """Whether another die shows the held one's face, but leaves the monsters theirs in another order."""
        deals = {held.state.dealt for held in self._held if held.state.roll == self.state.roll}
        return self.die is not None and len(deals) > 1

    @property
    def must_stay(self) -> bool:
        return not self.dice and self.state.phase is Phase.MOVE and Stay() in self.moves.values()

    @property
    def is_cornered(self) -> bool:
        """Whether there is no move, or every one ends in a capture by dice that the player can see."""
        if self.dice:
            return all(offer is Offer.NOT_SAFE for offer in self.offers)
        return self.must_stay or (self.sees_dice and min(self.risks.values(), default=0) == 1)

    @property
    def is_out_of_time(self) -> bool:
        return Offer.TOO_LATE in self.offers and not any(offer in offers.GOOD for offer in self.offers)

    @property
    def needs_a_die(self) -> bool:
        return bool(self.dice) and self.die is None

    @property
    def leaves_something_behind(self) -> bool:
        """Whether a decoy, a bog or a sinking monster would take the player's place."""
        outcome, here = self.outcome, self.state.player
        if not outcome or outcome.tile == here:
            return False
        sunk_on = [path[-1] for monster, path in enumerate(outcome.paths or ()) if monster in outcome.sinks]
        return here in (outcome.decoy, outcome.new_bog, *sunk_on)

    @property
    def home_of_captor(self) -> Tile | None:
        """Where the monster that would catch the player on the picked tile goes, if a life would be left."""
        outcome, state = self.outcome, self.state
        if not outcome or outcome.caught_by is None or outcome.offers_dash or state.lives == 1:
            return None
        chase = rounds.move_monsters(odds.ending_with(state, self.moves[outcome.tile]), state.dealt or ())
        return state.board.bits.tile(chase.after.monsters[outcome.caught_by - len(chase.sunk)])

    def is_cut_off(self, monster: int) -> bool:
        """Whether it has no way to the player on the picked tile or, with none picked, on any."""

        def has_way(move: Move) -> bool:
            ending = odds.ending_with(self.state, move)
            target = ending.player if ending.decoy is None else ending.decoy
            return len(ending.pursuits[monster].way(ending.monsters[monster], target)) > 1

        return self.sees_dice and not any(map(has_way, [self.move] if self.move else self.moves.values()))

    def hold(self, die: int) -> None:
        """Deals the other dice to the monsters. A tile stays picked if this die reaches it too."""
        if die != self.die:
            held = self._held[die]
            self.die = die
            self._offer(held.state, held.risks)
            self.aim_at(self.tile if self.tile in self.moves else None)

    def follow(self, hint: Hint) -> None:
        """Holds its die and picks its tile."""
        self.hint = hint
        if isinstance(hint.move, Take):
            self.hold(hint.move.number - 1)
        self.aim_at(self.hinted)

    @property
    def hinted(self) -> Tile | None:
        """The hint's tile, while its die is held."""
        hint = self.hint
        is_held = hint and self.take in (None, hint.move)
        return destination(self.state, hint.then or hint.move) if hint and is_held else None

    def die_reaching(self, tile: Tile) -> int | None:
        """The safest one, or in a run the first."""
        risks = (held.risks.get(Walk(tile)) for held in self._held)
        reaching = {die: risk for die, risk in enumerate(risks) if risk is not None}
        return min(reaching, key=reaching.__getitem__ if self.points_the_way else None, default=None)

    def aim_at(self, tile: Tile | None) -> None:
        self.tile = tile
        self.outcome = preview.for_move(self.state, self.moves[tile]) if tile and self.risks else None
        self.rolls_to_goals = preview.rolls_to_goals(self.state, self.outcome) if self.outcome else {}
        self.for_feat = None
        if self.outcome:
            self.look_for_a_trap(tile)
        if self.outcome and self._feat:
            self.for_feat = self._feat.foresee([move for move in (self.take, self.move) if move])
        is_on_arrow = (self.outcome and self.outcome.offers_dash) if tile else self.state.phase is Phase.DASH
        self.dashes = rules.dashes(self.state, tile or self.state.player).values() if is_on_arrow else ()
        self.dash_risks, self.dash_sinkings = {}, {}
        if self.move and is_on_arrow:
            there, _ = rules.apply(self.state, self.move)
            self.dash_risks = {destination(there, move): risk for move, risk in odds.risks(there).items()}
            self.dash_sinkings = {
                destination(there, move): sunk for move, sunk in odds.sinkings(there).items()
            }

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
