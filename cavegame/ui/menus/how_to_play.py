"""How to play the Cave Game, with the guide to its traps, abilities and sounds."""

from collections.abc import Callable

from cavegame.levels.chambers import RULES as RULES_OF_CHAMBERS
from cavegame.levels.laws import law_of
from cavegame.options import Temper
from cavegame.rules import stalking
from cavegame.rules.party import ABILITIES, Ability
from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import PLACES, TRAPS, Kind
from cavegame.seat import effects
from cavegame.team.looks import looks_of
from cavegame.ui.board import sounds
from engine.core.grid import COMPASS, EAST, NORTH, SOUTH, WEST, Direction
from engine.core.level import Level
from engine.core.words import Message
from engine.scenes.game_scenes import Guide, GuideEntry
from engine.ui.app import App

TRAPS_PAGE = Message("Tiles")
_TURN_PAGE, _LAMP_PAGE, _HEARING_PAGE = Message("A turn"), Message("With a lamp"), Message("Hearing")
_HEADINGS = {
    Ability.CLAIRVOYANT: Message("Clairvoyant (in every team)"),
    Ability.MIRROR: Message("Mirror (with four players)"),
}
_WAYS = {
    NORTH: (Message("Open to the north"), Message("Anything to the north sounds higher.")),
    EAST: (Message("Open to the east"), Message("Anything to the east sounds in your right ear.")),
    SOUTH: (Message("Open to the south"), Message("Anything to the south sounds lower.")),
    WEST: (Message("Open to the west"), Message("Anything to the west sounds in your left ear.")),
}


def _sound(texture: effects.Texture, way: Direction = effects.NO_WAY) -> Callable[[App], None]:
    return lambda app: sounds.play(app, [effects.Effect(texture, way)])


def _tile(kind: Kind) -> GuideEntry:
    row = kind.row
    return GuideEntry(
        looks_of(kind).sprite, row.label, row.guide or row.effect, _sound(effects.TEXTURES[kind])
    )


GUIDE: Guide = {
    _TURN_PAGE: (
        GuideEntry(
            "cavegame/exit",
            Message("Get out together"),
            Message(
                "Find the exit in the dark. All who are still alive must escape, and that must be two or more, "
                "unless you play alone."
            ),
        ),
        GuideEntry(
            "cavegame/finger",
            Message("Roll, then feel"),
            Message(
                "Feel as many tiles as you rolled, working outward from your piece. Rock "
                "costs nothing. Use the arrows, or drag along the passage."
            ),
        ),
        GuideEntry(
            "cavegame/explorer-red",
            Message("Then move"),
            Message(
                "Go to any tile that you felt this turn. You can leave feels unused, but as a rule you must move."
            ),
        ),
        GuideEntry(
            "cavegame/monster",
            Message("The monster"),
            Message(
                "It moves last, unseen, exactly as far as it rolls. If it ends on your tile, or you move onto it, you "
                "are captured."
            ),
        ),
        GuideEntry(
            "cavegame/token",
            Message("HP tokens"),
            Message(
                "The team shares one token fewer than it has players. Getting hurt costs one. Get hurt with none "
                "left, and you are out."
            ),
        ),
        GuideEntry(
            "ui/warning",
            Message("The clock"),
            Message(
                "When it runs out you go into overtime, where a capture hurts too. Anyone left after that is out."
            ),
        ),
    ),
    _LAMP_PAGE: (
        GuideEntry(
            "cavegame/lamp",
            Message("The lamp"),
            Message("It lasts so many rounds. Everyone must be out before it dies."),
        ),
        GuideEntry(
            "cavegame/finger",
            Message("Take a die"),
            Message("The dice lie open, the monster's too. Each explorer takes one."),
        ),
        GuideEntry(
            "cavegame/unfelt-clear",
            Message("Counts"),
            Message("A number tells how many traps lie in the eight tiles around it. Green tiles are safe."),
            _sound(effects.COUNT),
        ),
        GuideEntry(
            "cavegame/mark", Message("Mark a trap"), Message("A marked tile takes a second press to feel.")
        ),
        GuideEntry(
            "cavegame/danger",
            Message("Keep off the paws"),
            Message("The monster may land on a red paw. If you are loud, it may land on a yellow one too."),
        ),
        GuideEntry(
            "cavegame/listen",
            Message("Hold your breath"),
            Message("Stay without feeling, and you hear exactly how far away it is."),
        ),
    ),
    _HEARING_PAGE: (
        GuideEntry(
            "cavegame/heard-rumble",
            Message("A far rumble"),
            Message("The monster is within twelve steps, along the passages."),
            _sound(effects.HEARD[Sound.RUMBLE]),
        ),
        GuideEntry(
            "cavegame/heard-footsteps",
            Message("Footsteps"),
            Message("It is within six steps, so one roll could reach you. You hear from which side."),
            _sound(effects.HEARD[Sound.FOOTSTEPS]),
        ),
        GuideEntry(
            "cavegame/heard-breath",
            Message("Its breath"),
            Message("It is within two steps. You hear from which side."),
            _sound(effects.HEARD[Sound.BREATH]),
        ),
        GuideEntry(
            "cavegame/heard-fur",
            Message("Fur brushing past"),
            Message("It went through your tile, and did not stop."),
            _sound(effects.HEARD[Sound.FUR]),
        ),
        GuideEntry(
            "cavegame/finger",
            Message("A loose stone"),
            Message("The next feel will be loud."),
            _sound(effects.TEETER),
        ),
        GuideEntry(
            "cavegame/noise",
            Message("It hears you too"),
            Message("Two feels in a turn are quiet. Any more make a noise, and so does a trap."),
            _sound(effects.CLATTER),
        ),
        GuideEntry(
            "cavegame/lurks",
            Message("It follows noise"),
            Message("It makes for the last noise of whoever is nearest. By the book, nothing is heard."),
        ),
    ),
    Message("Sounds"): (
        _tile(Kind.PATH),
        GuideEntry(
            "cavegame/rock",
            Message("Solid rock"),
            Message("Bumping into it costs nothing."),
            _sound(effects.ROCK),
        ),
        GuideEntry(
            "cavegame/monster",
            Message("Warm fur: the monster"),
            Message("Do not move onto it."),
            _sound(effects.FUR),
        ),
        GuideEntry(
            "cavegame/explorer-blue",
            Message("A teammate"),
            Message("Players may share a tile."),
            _sound(effects.TEAMMATE),
        ),
        *(
            GuideEntry(f"cavegame/way-{COMPASS[way]}", heading, text, _sound(effects.AIR, way))
            for way, (heading, text) in _WAYS.items()
        ),
    ),
    TRAPS_PAGE: tuple(map(_tile, (*TRAPS, *PLACES, Kind.START))),
    Message("Abilities"): (
        GuideEntry(
            "ui/star",
            Message("A few uses each"),
            Message("Press your seat's number or click your card, even on someone else's turn."),
        ),
        *(
            GuideEntry(f"cavegame/ability-{each}", _HEADINGS.get(each, row.label), row.meaning)
            for each, row in ABILITIES.items()
        ),
    ),
}

_TURN_BY_LAMP = (
    GuideEntry(
        "cavegame/stair",
        Message("Get out together"),
        Message("Feel your way out, and bring everyone there before the last round ends."),
    ),
    GuideEntry(
        "cavegame/finger",
        Message("Feel a new tile"),
        Message("Click it, or use the arrows. Each tile on the way takes one dot of your die."),
    ),
    GuideEntry(
        "cavegame/explorer-red",
        Message("Then move"),
        Message(
            "Click a tile that you felt this turn to go there. A click that spends your whole die does both."
        ),
    ),
    GuideEntry(
        "cavegame/gem",
        Message("Gems"),
        Message("End your turn on a gem to pick it up. If you are caught, you lose all that you carry."),
    ),
    GuideEntry(
        "cavegame/monster",
        Message("The monster"),
        Message(
            "Feeling it is harmless. It catches you if it ends its move on your tile, or you move onto it."
        ),
    ),
    GuideEntry(
        "cavegame/token",
        Message("Life tokens"),
        Message("The team shares them. Getting hurt costs one. Get hurt with none left, and you are out."),
    ),
)


_GEMS_BY_LAW = GuideEntry(
    "cavegame/gem-mark",
    Message("Work out the gems"),
    Message(
        "The law beside the map tells where gems lie, once you know the traps. Mark a tile twice for a gem."
    ),
)


def guide_to(level: Level | None, temper: Temper | None = None) -> Guide:
    """A cave with a lamp is told only of the rules that it plays by. With no level, those of the Descent."""
    if level and not level.rules["rounds"]:
        return GUIDE
    rules = level.rules if level else RULES_OF_CHAMBERS
    applies = {
        "cavegame/gem": not level or level.grid.find(Kind.GEM.row.letters),
        "cavegame/unfelt-clear": rules["counted_draughts"],
        "cavegame/mark": rules["counted_draughts"],
        "cavegame/listen": rules["may_stay"],
    }
    lamp, open_dice, *others = GUIDE[_LAMP_PAGE]
    if not level or law_of(level):
        others.insert(2, _GEMS_BY_LAW)
    *hearing, hunt = GUIDE[_HEARING_PAGE]
    if temper or not level:
        hunt = GuideEntry(hunt.sprite, Message("The monster"), stalking.RULES[temper or Temper.STALKING])
    pages = {
        _TURN_PAGE: _TURN_BY_LAMP,
        _LAMP_PAGE: (lamp, open_dice, *others) if rules["open_dice"] else (lamp, *others),
        _HEARING_PAGE: (*hearing, hunt),
    }
    true: Guide = {
        name: tuple(each for each in page if applies.get(each.sprite, True)) for name, page in pages.items()
    }
    return {**GUIDE, **true}
