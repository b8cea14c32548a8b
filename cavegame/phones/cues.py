"""What a phone sounds, shakes and says. The big screen makes the sounds that the whole table would hear."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from cavegame.rules import events
from cavegame.rules.events import PublicEvent
from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import TILES, Kind
from cavegame.team import narration
from cavegame.team.view import View
from engine.core.grid import Direction
from engine.core.words import listing

NO_WAY = Direction(0, 0)


@dataclass(frozen=True)
class Cue:
    sound: str = ""
    buzz: tuple[int, ...] = ()  # Milliseconds, on and off in turn.
    say: str = ""
    pan: int = 0


ROCK = Cue("thud", (45,))
GRAIN = Cue("grain", (6,))
SCRAPE = Cue("scrape", (18,))
SLIDE = Cue("slide", (10,))
REFUSED = Cue("refuse", (30, 40, 30))
FUR = Cue("fur", (500,))
_OWN_TURN = (80, 80, 80)
_HEARD = {
    Sound.FUR: ("brush", (900,)),
    Sound.BREATH: ("breathing", (300, 200, 300)),
    Sound.FOOTSTEPS: ("footsteps", (70, 220, 70, 220, 70)),
    Sound.RUMBLE: ("rumble", (40,)),
    Sound.SILENCE: ("", ()),
}
_TEXTURE_BUZZES = {
    Kind.PATH: (20,),
    Kind.EXIT: (25, 40) * 5,
    Kind.JAIL: (60, 90) * 3,
    Kind.SPIKES: (15, 15) * 12,
    Kind.HOLE: (40, 60, 200),
    Kind.RESTART: (90, 30) * 4,
    Kind.PIT: (400,),
}
SOUNDS = frozenset(
    {cue.sound for cue in (ROCK, GRAIN, SCRAPE, SLIDE, REFUSED, FUR)}
    | {sound for sound, _ in _HEARD.values() if sound}
    | {row.sound for row in TILES.values()}
    | {"teammate", "turn", "dice", "step", "clatter"}
)


def cues_for(event: PublicEvent, view: View, seat: str, bots: Collection[str]) -> Iterator[Cue]:
    """`event` and `view` are this seat's own, so nothing here can leak."""
    words = narration.named(caption(event, view, bots), view)
    sound, buzz, pan = "", tuple[int, ...](), 0
    match event if getattr(event, "color", "") == seat else None:
        case events.TurnBegan():
            sound, buzz = "turn", _OWN_TURN
        case events.Rolled():
            sound, buzz = "dice", (20, 30, 20)
        case events.Felt(_, place, disarmed, teammates):
            kind = Kind.PATH if disarmed else place.kind
            sound = "teammate" if teammates and kind is Kind.PATH else TILES[kind].sound
            buzz = _TEXTURE_BUZZES.get(kind, (120,))
        case events.FeltMonster():
            sound, buzz = FUR.sound, FUR.buzz
        case events.Heard(sound=heard, side=side):
            (sound, buzz), pan = _HEARD[heard], (side or NO_WAY).right
            words = words.replace(f"{view.player(seat).label} hears ", "You hear ", 1) or "You hear nothing."
        case events.MadeNoise(is_trap=False):
            sound = "clatter"
        case events.Walked():
            sound = "step"
        case events.Hurt() | events.Captured():
            buzz = (600,)
        case events.Together(_, teammates) if teammates:
            words = f"{view.player(seat).label} is with {listing([view.player(each).label for each in teammates])}."
    if isinstance(event, events.Felt | events.FeltMonster) and event.color != seat and words:
        words = (
            f"{view.player(event.color).label}: \u201c{words}\u201d"  # For the DM, who is told of every feel.
        )
    if sound or words:
        yield Cue(sound, buzz, words, pan)


def caption(event: PublicEvent, view: View, bots: Collection[str]) -> str:
    if isinstance(event, events.Spoke):
        return f"{event.color.capitalize()}: \u201c{event.words}\u201d"
    if isinstance(event, events.Ended):
        return narration.verdict(view)
    return narration.tell(event, view, bots)
