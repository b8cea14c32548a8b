"""A player's controls and screen, made from what the session tells that seat alone.

They name no tile, since a name would give away the map's corner.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cavegame.phones import cues
from cavegame.phones.cues import NO_WAY, Cue
from cavegame.phones.monster_pause import MonsterPause
from cavegame.phones.seat_controls import Offer, SeatControls
from cavegame.phones.true_board import SIDES, surface, true_board
from cavegame.rules import events
from cavegame.rules.events import Event
from cavegame.rules.moves import Climb, Stay, Use, Wait
from cavegame.rules.party import Status
from cavegame.rules.phases import Phase
from cavegame.rules.tiles import TILES, Place
from cavegame.session import CaveSession
from cavegame.team import advice, narration, sentences
from cavegame.team.finger import Finger, Refusal, Response, Slide, Thud
from cavegame.team.trace import Grain, Scrape, Trace
from cavegame.team.view import View
from engine.core.grid import COMPASS, Direction, Tile
from engine.core.moves import Move

_PLAIN_FEEL = events.Felt | events.MadeNoise | events.ClockSet | events.Spoke


class PlayerControls(SeatControls):
    def __init__(
        self, session: CaveSession, seat: str, pause: MonsterPause, moved: Callable[[], None]
    ) -> None:
        super().__init__(session, seat, pause, moved)
        self._finger = Finger(self.view)
        self.trace = Trace(self._finger)
        self._is_stroking = self._stroke_is_spent = False
        self._felt_disarmed: set[Tile] = set()  # By a teammate's Tool Kit, which this seat's view lacks.
        self._felt_teammates: dict[Tile, tuple[str, ...]] = {}
        self._follow_with_finger(session.history(seat))

    @property
    def view(self) -> View:
        return self.session.view(self.seat)

    @property
    def is_feeling(self) -> bool:
        return self.is_my_turn and self.session.phase is Phase.FEEL and not self.look

    @property
    def moment(self) -> str:
        return f"{super().moment} {self.view.player(self.seat).uses}"  # A double tap spends one use.

    def follow(self, step: int) -> None:
        super().follow(step)
        told = self.session.told(self.seat, step)
        self._follow_with_finger(told)
        if not all(isinstance(event, _PLAIN_FEEL) for event in told):
            self._stroke_is_spent = self._is_stroking and self.is_my_turn  # As by a trap, or the monster.
            self.trace.lift()

    def _follow_with_finger(self, told: Sequence[Event]) -> None:
        self._felt_disarmed |= {
            each.place.tile for each in told if isinstance(each, events.Felt) and each.disarmed
        }
        self._felt_teammates |= {
            each.place.tile: each.teammates for each in told if isinstance(each, events.Felt)
        }
        if self.is_my_turn:
            self._finger.follow(self.view)

    # Feeling.

    def drag(self, right: float, down: float) -> None:
        if not self.is_feeling or self._stroke_is_spent:
            return
        self._is_stroking = True
        for touch, way in self.trace.drag(right, down):
            if isinstance(touch, Grain | Scrape):
                self.cue(replace(cues.GRAIN if isinstance(touch, Grain) else cues.SCRAPE, pan=way.right))
            else:
                self._respond(touch, way)
            if not self.is_feeling or self._stroke_is_spent:
                return

    def lift(self) -> None:
        self._is_stroking = self._stroke_is_spent = False
        self.trace.lift()

    def _push(self, way: Direction) -> None:
        self.lift()
        response = self._finger.push(way)
        self._respond(response, way)
        if isinstance(response, Thud):
            self.cue(Cue(say=sentences.ROCK))

    def _respond(self, response: Response, way: Direction = NO_WAY) -> None:
        match response:
            case Thud():
                self.cue(replace(cues.ROCK, pan=way.right))
            case Slide():
                self.cue(replace(cues.SLIDE, pan=way.right, say=self._under_finger()))
            case Refusal(why):
                self.cue(replace(cues.REFUSED, say=why))
            case moves:
                for move in moves:
                    self._play(move)

    @property
    def _tile(self) -> Tile:
        return self._finger.tile if self.is_feeling else self.view.player(self.seat).at

    @property
    def _is_on_monster(self) -> bool:
        return self._tile == self.view.monster_felt != self.view.player(self.seat).at

    @property
    def place(self) -> Place | None:
        """Under the finger, or else under the piece."""
        if self._is_on_monster or not self.view.player(self.seat).in_cave:
            return None
        return self.view.known.get(self._tile)

    def _is_disarmed(self, place: Place) -> bool:
        return place.kind.is_trap and (place.tile in self.view.made_safe or place.tile in self._felt_disarmed)

    def _under_finger(self) -> str:
        place = self.place
        if place is None:
            return sentences.MONSTER_HERE
        what = sentences.FOUND_DISARMED if self._is_disarmed(place) else TILES[place.kind].found
        own = place.tile == self._finger.piece
        return narration.joined("You feel your own piece." if own else what, narration.sides(place))

    # Buttons.

    def offers(self) -> list[Offer]:
        if self.look:
            return [Offer("done", "Done", partial(setattr, self, "look", None))]
        moves = self.session.moves_for(self.seat)
        return [
            *super().offers(),
            *self._turn_offers(moves),
            *(self._use(move) for move in moves if isinstance(move, Use)),
        ]

    def _turn_offers(self, moves: list[Move]) -> Iterator[Offer]:
        if self.seat in self._pause.waits_for:
            yield Offer("pass", "Let it move", partial(self._pause.let_pass, self.seat))
        if Wait() in moves:
            yield Offer("wait", "Wait", partial(self._play, Wait()))
        if Climb() in moves:
            label = "Climb out for 1 HP" if self.view.hp else "Climb, and be out of the game"
            yield Offer("climb", label, partial(self._play, Climb()))
        if not self.is_feeling:
            return
        if isinstance(ending := self._finger.confirm(), list):
            into_monster = self._is_on_monster or self._finger.cornered
            label = "Run into the monster" if into_monster else "Move here"
            stays = isinstance(ending[0], Stay)
            yield Offer(
                *(("stay", "Stay here") if stays else ("move", label)), partial(self._respond, ending)
            )
        for name, way in SIDES.items():
            yield Offer(name, f"Feel {COMPASS[way]}", partial(self._push, way), "way")

    def _use(self, use: Use) -> Offer:
        me, target, words = self.view.player(self.seat), "", ""
        if isinstance(use.target, Tile):
            (target,) = narration.ways(me.at, [use.target])
            words = f" to the {target}"
        elif use.target:
            target, words = use.target, f" with {self.view.player(use.target).label}"
        label = f"{use.ability.label}{words} ({me.uses} left)"
        return Offer(f"use {use.ability} {target}".strip(), label, partial(self._play, use), "ability")

    # The screen.

    def prompt(self) -> str:
        view, me = self.view, self.view.player(self.seat)
        if self.look and not view.outcome:
            return "Look! Then tell the others."
        if view.outcome or not view.order:
            return super().prompt()
        if not me.in_cave:
            return f"{'You escaped!' if me.status is Status.ESCAPED else 'You are out.'} {super().prompt()}"
        if self.is_feeling:
            return self._feeling_prompt()
        if self.seat in self._pause.waits_for:
            return f"The monster rolled {view.monster_roll}. Stop it?"
        if not self.is_my_turn:
            return super().prompt()
        if me.status is Status.PIT:
            return f"You are stuck in a pit. {advice.in_a_pit(view, me)}"
        return "You are in jail. Wait a turn." if me.held else "Your turn. Roll the die."

    def _feeling_prompt(self) -> str:
        finger, turn = self._finger, self.view.turn
        if finger.cornered:
            return "The monster blocks your only way."
        if not finger.in_reach():
            return (
                "No more to feel. Move here, or go back along your way."
                if turn and turn.felt
                else "Stay where you are."
            )
        if self.view.next_feel_is_loud:
            return "Move here, or feel on and be heard."
        return "Feel on, or move here." if turn and turn.felt else "Feel your way, one tile at a time."

    def screen(self) -> dict[str, Any]:
        view, me = self.view, self.view.player(self.seat)
        look = None if view.outcome else self.look
        return super().screen() | {
            "screen": "over" if view.outcome else "look" if look else "play",
            "you": {
                "name": me.label,
                "color": me.color,
                "ability": me.ability.label,
                "art": f"ability-{me.ability}",
                "uses": me.uses,
            },
            "heard": self._heard_message(),
            "feels": view.turn.feels if view.turn and self.is_my_turn else 0,
            "loud": self.is_my_turn and view.next_feel_is_loud,
            "tile": self._tile_message(),
            "board": true_board(look.state, {}) if look else None,
        }

    def _heard_message(self) -> dict[str, str] | None:
        for heard in narration.worth_telling(self.view.heard, ()):
            return {
                "art": f"heard-{heard.sound}",
                "side": next((name for name, way in SIDES.items() if way == heard.side), ""),
                "label": narration.named(narration.hears(heard), self.view),
            }
        return None

    def _teammates_here(self) -> list[str]:
        if self._tile != self.view.player(self.seat).at:
            return list(self._felt_teammates.get(self._tile, ()))
        return [each.color for each in self.view.in_cave if each.at == self._tile and each.color != self.seat]

    def _tile_message(self) -> dict[str, Any] | None:
        tip = {
            "tip": [round(part, 2) for part in self.trace.tip],
            "monster": self._is_on_monster,
            "pieces": self._teammates_here(),
        }
        if self._is_on_monster:
            return {"open": [], "texture": "fur", "label": "The monster", "art": "monster", **tip}
        return surface(place, self._is_disarmed(place)) | tip if (place := self.place) else None
