"""All that the deciding code is handed. There is no way from here to the true board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from cavegame.ai.bots.proving import proofs_by_law
from cavegame.levels.laws import Law
from cavegame.rules.moves import Use
from cavegame.rules.party import Ability, Player
from cavegame.rules.tiles import Kind
from cavegame.team.deduction import Proofs
from cavegame.team.glimpse import Glimpse
from cavegame.team.tracking import Tracks, track
from cavegame.team.view import View
from engine.core.grid import Tile
from engine.core.moves import Move
from engine.core.words import Message


@dataclass(frozen=True)
class Decision:
    """A move, the teammate who makes it, and what they say as they do."""

    move: Move
    color: str
    remark: Message | None = None


@dataclass(frozen=True)
class Briefing:
    view: View
    legal: tuple[Move, ...]  # Those that it may know of: never the monster's, and no dice.
    bots: tuple[str, ...]
    glimpses: tuple[Glimpse, ...]
    warned: bool  # A Forgiving game has told the team that the monster's roll can capture.
    seed: int  # Settles even choices, so that a cave is not explored the same way in every game.
    rushes: bool = False  # They ignore the monster, and in a long game spend every feel.
    law: Law | None = None

    @cached_property
    def proofs(self) -> Proofs:
        return proofs_by_law(self.view, self.law) if self.view.counted else Proofs({}, {})

    @cached_property
    def tracks(self) -> Tracks:
        return track(self.view)

    def is_a_guess(self, tile: Tile) -> bool:
        """In a cave with counts: nothing shows that it is safe to feel."""
        view = self.view
        return view.counted and not (tile in view.known or tile in self.proofs.safe or tile in view.made_safe)

    @property
    def bots_in_cave(self) -> list[Player]:
        return [player for player in self.view.in_cave if player.color in self.bots]

    @property
    def humans_in_cave(self) -> list[Player]:
        return [player for player in self.view.in_cave if player.color not in self.bots]

    def is_exit(self, tile: Tile) -> bool:
        return tile in self.view.known and self.view.known[tile].kind is Kind.EXIT

    def uses(self, ability: Ability, color: str | None = None) -> Iterator[Use]:
        """The uses open to one bot or to all. The Mirror's come last, as they can be kept for anything."""
        for player in sorted(self.bots_in_cave, key=lambda player: player.ability is Ability.MIRROR):
            if color in (None, player.color):
                for move in self.legal:
                    if isinstance(move, Use) and (move.color, move.ability) == (player.color, ability):
                        yield move

    def can(self, ability: Ability, color: str) -> bool:
        return any(self.uses(ability, color))
