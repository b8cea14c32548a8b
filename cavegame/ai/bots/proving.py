"""What the counts and the cave's law prove together."""

from cavegame.levels.laws import Law
from cavegame.rules.tiles import Kind
from cavegame.team.deduction import Deduction, Proofs
from cavegame.team.view import View


def proofs_by_law(view: View, law: Law | None) -> Proofs:
    deduction = Deduction(view.known.values())
    while deduction.by_one_count() or deduction.by_two_counts() or (law and _by_law(deduction, view, law)):
        pass
    return deduction.proofs


def _by_law(deduction: Deduction, view: View, law: Law) -> bool:
    """A tile that is due a gem is safe. A gem tells where traps must be, and the lack of one where none can."""
    settled, before = deduction.is_trap, len(deduction.is_trap)
    traps = {tile for tile, is_trap in settled.items() if is_trap}
    for tile, place in view.known.items():
        due = [side for side in place.open_sides if side not in settled and law.gives_a_gem(side, traps)]
        deduction.prove(due, False, (tile,))
        unproved = {tile.step(spot) for group in law.groups for spot in group}.difference(settled)
        if place.kind is Kind.GEM or tile in view.emptied:
            needed = [spot for spot in unproved if not law.gives_a_gem(tile, traps | unproved - {spot})]
            deduction.prove(needed, True, (tile,))
            traps.update(needed)
        else:
            deduction.prove(
                [spot for spot in unproved if law.gives_a_gem(tile, traps | {spot})], False, (tile,)
            )
    return len(settled) > before
