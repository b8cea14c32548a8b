"""The night in words: its cards, headlines and story."""

from collections.abc import Iterable, Iterator

from engine.core.level import Level
from engine.core.run import Card, Chapter, Offer, Outcome, Run
from engine.core.words import Message, alternatives, listing, tr, tr_n
from monsterchase import narration
from monsterchase.night.bosses import BOSSES
from monsterchase.night.carried import Carried
from monsterchase.night.cast import CAST, usual_kind
from monsterchase.night.feats import Feat
from monsterchase.night.gifts import LIFE, NAMES, Gift, gifts_of
from monsterchase.night.keepsakes import KEEPSAKES
from monsterchase.night.packs import PAIRS
from monsterchase.night.paths import SNOW, STAGES, glade_name, is_frosty
from monsterchase.night.tiers import TIERS
from monsterchase.rules.board import Board
from monsterchase.rules.charms import Charm
from monsterchase.rules.level_keys import Faces
from monsterchase.rules.monsters import BY_LETTER, MonsterKind
from monsterchase.rules.own_monsters import kind_of

BACK = "back"  # The id of the offer that leads from a gift's faces back to the gifts.
LIFE_SPRITE = "monsterchase/life"
PLACES = {
    "forest": Message("The forest"),
    "river": Message("The river"),
    "orchard": Message("The orchard"),
    "snow": Message("The snow"),
    "marsh": Message("The marsh"),
}
GOALS = {
    "lanterns": Message("{name}: light lanterns."),
    "flight": Message("{name}: race to the exit."),
    "theft": Message("{name}: run to a far lantern and back."),
    "vigil": Message("{name}: stay alive."),
}


def charm_sprite(charm: Charm) -> str:
    return f"monsterchase/charm-{charm.name}"


def _monster_sprite(kind: MonsterKind) -> str:
    return f"monsterchase/{kind.name}-1" if kind.name == "stag" else f"monsterchase/{kind.name}"


def _on_face(charms: tuple[Charm, ...], *faces: int) -> str:
    return tr("{charms} on the {face}", charms=listing(charm.label for charm in charms), face=listing(faces))


def _meanings(charms: tuple[Charm, ...]) -> str:
    return " ".join(charm.meaning() for charm in charms)


def headline(run: Run) -> str:
    standing = run.standing
    if standing.outcome is Outcome.WON:
        return tr("You are home, and the sun is up.")
    if standing.outcome:
        return tr("The night has won.")
    if standing.offers and standing.offers[0].facts.get("placing"):
        return tr("Choose the face that will wear it.")
    if standing.offers and not standing.offers[0].level:
        if is_frosty(TIERS[run.plan.tier - 1], run.depth):
            return tr("Frost took the charms from one face. Choose a gift.")
        return tr("Choose a gift.")
    if run.chapters and not run.chapters[-1].won:
        return tr("Too late: that cost a life. Choose another path.")
    if run.depth == SNOW:
        return tr("From here on, monsters run a step farther. Choose a path.")
    if TIERS[run.plan.tier - 1].has_avenger and standing.carried.get("missed") and run.depth < len(STAGES):
        return tr("You missed the feat, so a wolf joins. Choose a path.")
    return tr("Choose who stands between you and home.") if run.depth == len(STAGES) else tr("Choose a path.")


def keepsake_card(key: str) -> Card:
    keepsake = KEEPSAKES[key]
    text = f"{keepsake.meaning()} " + tr("Bosses are immune.") if keepsake.monster else keepsake.meaning()
    return Card(keepsake.name(), text, (f"monsterchase/keepsake-{key}",))


def gift_card(gift: Gift, carried: Carried) -> Card:
    if gift == LIFE:
        more = tr("You will have {more} lives instead of {now}.", more=carried.lives + 1, now=carried.lives)
        return Card(tr("+1 life"), more, (LIFE_SPRITE,))
    card = _prize(gift)
    said = [str(card.text)]
    if gift.needs_a_face:
        faces = alternatives(each.faces[0] for each in gift.choices(carried.faces))
        return card._replace(detail=tr("It can go on the {faces}.", faces=faces))
    if lost := gift.pushes_off(carried.faces):
        said.append(tr("It takes the place of {charms}.", charms=listing(charm.label for charm in lost)))
    elif len(gift.faces) == 1 and (kept := carried.faces.get(gift.faces[0])):
        said.append(tr("It works together with {charm}.", charm=kept[0].label))
    return card._replace(text=" ".join(said))


def what_comes_next(glades: Iterable[tuple[Message, str]]) -> str:
    """So that a gift can be chosen for it. `glades` are names and goals."""
    return " ".join(
        (tr("Next, you choose one of these."), *(GOALS[goal](name=name) for name, goal in glades))
    )


def twist(pair: str, carried: Carried) -> str:
    """Its own words tell how the pair usually moves."""
    kinds = [usual_kind(letter) for letter in PAIRS[pair].letters]
    changers = [
        KEEPSAKES[key].name
        for key in carried.keepsakes
        if (change := KEEPSAKES[key].monster)
        and any(change(kind).get("steps", kind.steps) != kind.steps for kind in kinds)
    ]
    but = [tr("But you carry: {keepsakes}.", keepsakes=listing(changers))] if changers else []
    return " ".join((PAIRS[pair].twist(), *but))


def path_card(offer: Offer, level: Level, carried: Carried) -> Card:
    """A stored night may offer a glade that only its level tells of."""
    board, facts = Board(level), offer.facts
    sprites = tuple(map(_monster_sprite, board.monsters.values()))
    habits = dict.fromkeys(_habit(kind, board) for kind in board.monsters.values())
    detail = " ".join((*_goal(board), *_newcomers(board), *habits))
    if "boss" in facts:
        boss = BOSSES[facts["boss"]]
        immune = [tr("No keepsake changes how a boss moves.")] if carried.keepsakes else []
        return Card(boss.name(), " ".join((boss.boast(), boss.plan(), *immune)), sprites, detail)
    if "pair" in facts:
        text = " ".join((twist(facts["pair"], carried), *_newcomers(board)))
        return Card(glade_name(facts["pair"], facts["goal"])(), text, sprites, detail)
    if "glade" in facts:
        return Card(level.name, level.description, sprites, detail)
    return Card(tr("The hard path") if facts["hard"] else tr("The quiet path"), "", sprites, detail)


def _habit(kind: MonsterKind, board: Board) -> str:
    """A keepsake may have made the usual words untrue."""
    character = CAST.get(kind.letter)
    if character and kind == kind_of(kind.letter, {**character.row, "name": kind.own_name}):
        return character.habit()
    return narration.habit(kind, board)


def promised(offer: Offer) -> list[Card]:
    return [_prize(Gift.parse(gift)) for gift in gifts_of(offer.facts, lives=1)]


def prize_card(feat: Feat) -> Card:
    return _prize(Gift.parse(feat.prize))


def _prize(gift: Gift) -> Card:
    if gift == LIFE:
        return Card(tr("+1 life"), sprites=(LIFE_SPRITE,))
    if gift.keepsake:
        return keepsake_card(gift.keepsake)
    sprites = tuple(map(charm_sprite, gift.charms))
    if gift.faces:
        return Card(_on_face(gift.charms, *gift.faces), _meanings(gift.charms), sprites)
    return Card(NAMES.get(gift.charms, gift.charms[0].label)(), _meanings(gift.charms), sprites)


def _goal(board: Board) -> Iterator[str]:
    if board.last_round and not board.exits and board.can_sink_all:
        yield tr_n(
            "Sink them all, or last {count} round.",
            "Sink them all, or last {count} rounds.",
            board.last_round,
        )
        return
    if board.last_round and not board.exits:
        yield tr_n("Last {count} round.", "Last {count} rounds.", board.last_round)
        return
    yield narration.goal(board, len(board.lanterns))
    if board.last_round:
        yield tr_n(
            "Get out within {count} round, or lose a life.",
            "Get out within {count} rounds, or lose a life.",
            board.last_round,
        )


def _newcomers(board: Board) -> Iterator[str]:
    if board.circles:
        yield tr_n(
            "A new monster comes every round.", "A new monster comes every {count} rounds.", board.spawn_every
        )


def kit_sprites(faces: Faces) -> tuple[str, ...]:
    return tuple(charm_sprite(charm) for worn in faces.values() for charm in worn)


def belongings(carried: Carried) -> Iterator[Card]:
    yield Card(tr_n("{count} life", "{count} lives", carried.lives), sprites=(LIFE_SPRITE,) * carried.lives)
    for face, worn in carried.die.items():
        yield Card(_on_face(worn, face), _meanings(worn), tuple(map(charm_sprite, worn)))
    yield from map(keepsake_card, carried.keepsakes)


def hardships(tier: int) -> Iterator[Card]:
    if tier > 1:
        yield Card(tr("Tier {number}", number=tier), " ".join(each.adds() for each in TIERS[1:tier]))


def recount(chapter: Chapter) -> str:
    return " ".join(_recount(chapter))


def _recount(chapter: Chapter) -> Iterator[str]:
    facts = chapter.facts
    for captor in dict.fromkeys(facts["captors"]):
        name = BY_LETTER[captor].subject if captor in BY_LETTER else (BOSSES | CAST)[captor].name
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
    if facts.get("cup"):
        yield tr("The cup gave you a life.")
    if facts.get("prize"):
        yield tr("Your feat won you: {prize}.", prize=_prize(Gift.parse(facts["prize"])).title)
    elif chapter.won and "feat" in facts:
        yield tr("You missed the feat.")
