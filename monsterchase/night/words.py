"""The night in words: its cards, headlines and story."""

from collections.abc import Iterator

from engine.core.level import Level
from engine.core.run import Card, Chapter, Offer, Outcome, Run
from engine.core.words import Message, listing, tr, tr_n
from monsterchase import narration, sentences
from monsterchase.night.carried import Carried
from monsterchase.night.gifts import ON_OFFER, Gift
from monsterchase.night.paths import BOSS, BOSSES, STAGES
from monsterchase.rules.board import Board
from monsterchase.rules.charms import Charm
from monsterchase.rules.level_keys import Faces
from monsterchase.rules.monsters import BY_LETTER, MonsterKind

LIFE_SPRITE = "monsterchase/life"
PLACES = {
    "forest": Message("The forest"),
    "river": Message("The river"),
    "orchard": Message("The orchard"),
    "snow": Message("The snow"),
    "marsh": Message("The marsh"),
}


def charm_sprite(charm: Charm) -> str:
    return f"monsterchase/charm-{charm.name}"


def _monster_sprite(kind: MonsterKind) -> str:
    return f"monsterchase/{kind.name}-1" if kind.name == "stag" else f"monsterchase/{kind.name}"


def _on_face(charms: tuple[Charm, ...], face: int) -> str:
    return tr("{charms} on the {face}", charms=listing(charm.label for charm in charms), face=face)


def headline(run: Run) -> str:
    standing = run.standing
    if standing.outcome is Outcome.WON:
        return tr("You are home, and the sun is up.")
    if standing.outcome:
        return tr("The night has won.")
    if standing.offers and not standing.offers[0].level:
        return tr("Choose a gift.")
    if run.chapters and not run.chapters[-1].won:
        return tr("Too late: that cost a life. Choose another path.")
    return tr("Choose who stands between you and home.") if run.depth == len(STAGES) else tr("Choose a path.")


def gift_card(gift: Gift, carried: Carried) -> Card:
    if not gift.charm:
        return Card(tr("A life"), sentences.LIVES_LEFT(carried.lives), (LIFE_SPRITE,))
    worn = carried.faces.get(gift.face, ())
    said = [gift.charm.meaning(), *(tr("It joins {charm}.", charm=charm.label) for charm in worn)]
    return Card(
        _on_face((gift.charm,), gift.face), " ".join(said), tuple(map(charm_sprite, (gift.charm, *worn)))
    )


def path_card(offer: Offer, level: Level, points: int) -> Card:
    board = Board(level)
    sprites = tuple(map(_monster_sprite, board.monsters.values()))
    if "boss" in offer.facts:
        bogs = tr_n(
            "Those that you sank have left {count} bog.",
            "Those that you sank have left {count} bogs.",
            len(board.bogs),
        )
        said = [*_goal(board), board.kinds[BOSS].habit(), *([bogs] if board.bogs else [])]
        return Card(BOSSES[offer.facts["boss"]].name(), " ".join(said), sprites, _habits(board, but=BOSS))
    reward = tr("Win a gift and {points} points.", points=points)
    text = " ".join((*_goal(board), *_newcomers(board), reward))
    return Card(
        tr("The hard path") if offer.facts["hard"] else tr("The quiet path"), text, sprites, _habits(board)
    )


def promised(offer: Offer) -> list[Card]:
    """All of a path's gifts but the last, whose place a life may take."""
    gifts = map(Gift.parse, offer.facts.get("gifts", ())[: ON_OFFER - 1])
    return [
        Card(_on_face((charm,), face), charm.meaning, (charm_sprite(charm),))
        for charm, face in gifts
        if charm
    ]


def _habits(board: Board, but: str = "") -> str:
    kinds = (kind for kind in board.monsters.values() if kind.letter != but)
    return " ".join(dict.fromkeys(narration.habit(kind, board) for kind in kinds))


def _goal(board: Board) -> Iterator[str]:
    if board.last_round and not board.exits:
        yield tr_n("Last {count} round.", "Last {count} rounds.", board.last_round)
        yield from [sentences.OR_SINK_THEM()] if board.can_sink_all else []
        return
    yield narration.ways_to_win(board, len(board.lanterns))
    yield from _time_limit(board)


def _newcomers(board: Board) -> Iterator[str]:
    if board.circles:
        yield tr_n(
            "A new monster comes every round.", "A new monster comes every {count} rounds.", board.spawn_every
        )


def _time_limit(board: Board) -> Iterator[str]:
    if board.last_round:
        yield tr_n(
            "Take more than {count} round, and you lose a life.",
            "Take more than {count} rounds, and you lose a life.",
            board.last_round,
        )


def kit_sprites(faces: Faces) -> tuple[str, ...]:
    return tuple(charm_sprite(charm) for worn in faces.values() for charm in worn)


def belongings(carried: Carried) -> Iterator[Card]:
    yield Card(tr_n("{count} life", "{count} lives", carried.lives), sprites=(LIFE_SPRITE,) * carried.lives)
    for face, worn in carried.faces.items():
        meanings = " ".join(charm.meaning() for charm in worn)
        yield Card(_on_face(worn, face), meanings, tuple(map(charm_sprite, worn)))


def recount(chapter: Chapter) -> str:
    return " ".join(_recount(chapter))


def _recount(chapter: Chapter) -> Iterator[str]:
    facts = chapter.facts
    for captor in dict.fromkeys(facts["captors"]):
        name = BOSSES[captor].name if captor in BOSSES else BY_LETTER[captor].subject
        yield tr_n(
            "{name} caught you.",
            "{name} caught you {count} times.",
            facts["captors"].count(captor),
            name=name,
        )
    if facts["ending"] == "sunk":
        yield tr("You sank them all.")
    elif facts["sunk"]:
        yield tr_n("You sank a monster.", "You sank {count} monsters.", facts["sunk"])
    if facts["ending"] == "exit":
        yield tr_n("You got out in {count} round.", "You got out in {count} rounds.", facts["rounds"])
    elif facts["ending"] == "lasted":
        yield tr_n("You lasted {count} round.", "You lasted {count} rounds.", facts["rounds"])
    elif facts["ending"] == "late":
        yield tr("You ran out of rounds.")
