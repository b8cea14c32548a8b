"""Monster Chase in words. One sentence serves as caption and as speech, and all are recorded."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from engine.core.grid import EAST, NORTH, SOUTH, WALL, WEST, Tile
from engine.core.words import Message, tr
from monsterchase import sentences
from monsterchase.rules import events
from monsterchase.rules.board import Board
from monsterchase.rules.charms import LEAP
from monsterchase.rules.events import Event
from monsterchase.rules.monsters import KINDS, MonsterKind, variants
from monsterchase.rules.state import Phase, State
from monsterchase.rules.tiles import BOG, BY_LETTER, HEART, LANTERN, kind_at

MOST_MONSTERS_TOLD, MOST_PLACES_TOLD = 5, 3

# For a level that renames a lantern or the exit. A maker's word cannot be bent, so it stands alone, as a label.
RENAMED = {
    # Translators: {name} is a maker's own word for one thing, such as "key". Use a colon if it would need bending.
    sentences.LIGHT_LANTERNS: ("lantern", Message("Find every {name}.")),
    sentences.LANTERN_LIT: ("lantern", Message("Found: {name}.")),
    sentences.LIT_LANTERN: ("lantern", Message("Found: {name}.")),
    sentences.A_LANTERN: ("lantern", Message("Still to find: {name}.")),
    BY_LETTER[LANTERN].caption: ("lantern", Message("Stop here to find: {name}.")),
    sentences.REACH_EXIT: ("exit", Message("Your goal: {name}.")),
    sentences.THE_EXIT: ("exit", Message("Your goal: {name}.")),
    sentences.EXIT_OPENS: ("exit", Message("Your goal: {name}.")),
    sentences.OPEN_EXIT: ("exit", Message("Stop here and you win: {name}.")),
    sentences.ESCAPED: ("exit", Message("You have reached your goal: {name}!")),
}


def names(kinds: Sequence[MonsterKind]) -> list[str]:
    """Oldest first, each fit to begin a sentence: "The red stag"."""
    return [kind.subjects[variant]() for kind, variant in zip(kinds, variants(kinds), strict=True)]


def roster_names(state: State) -> list[str]:
    """As events number them."""
    return names(state.roster)


def names_in(state: State) -> list[str]:
    """Of `state.monsters`. Each keeps its name when another sinks."""
    return [name for number, name in enumerate(roster_names(state)) if number not in state.sunk]


def about(state: State, monster: int, sentence: Message, **blanks: object) -> str:
    """Of one of `state.monsters`. It is led by the monster's number, if another has the same name."""
    called = names_in(state)
    said = sentence(name=called[monster], **blanks)
    return f"{sentences.NUMBER(number=monster + 1)} {said}" if called.count(called[monster]) > 1 else said


def renamed(board: Board | None, sentence: Message) -> str:
    """In the level's own words for a lantern and the exit, if it has any."""
    thing, own = RENAMED.get(sentence, ("", sentence))
    return own(name=board.names[thing]) if board and thing in board.names else sentence()


def tell(event: Event, monsters: Sequence[str], board: Board | None = None) -> str:
    """`monsters` are the `roster_names`, once it has happened."""
    match event:
        case events.Started():
            return sentences.ARRIVES(name=monsters[0])
        case events.Spawned(monster):
            return sentences.ARRIVES(name=monsters[monster])
        case events.PlayerRolled(pips):
            return sentences.YOU_ROLL(pips=pips)
        case events.SharedDieRolled(_, pips):
            return sentences.A_DIE_SHOWS(pips=pips)
        case events.Charmed(charms):
            return " ".join(sentences.CHARM_WORKS(charm=charm.label) for charm in charms)
        case events.BogMade():
            return sentences.BOG_MADE()
        case events.Stayed(stuck):
            return sentences.STUCK() if stuck else sentences.STAYED()
        case events.Protected():
            return sentences.PROTECTED()
        case events.HeartBurnt():
            return sentences.HEART_BURNT()
        case events.LanternLit(_, left):
            lit = renamed(board, sentences.LANTERN_LIT)
            return lit if left else f"{lit} {renamed(board, sentences.EXIT_OPENS)}"
        case events.MonsterRolled(monster, pips):
            return sentences.GETS(name=monsters[monster], pips=pips)
        case events.MonsterMoved(monster, tripped=True):
            return sentences.TRIPS(name=monsters[monster])
        case events.MonsterMoved(by_ward=True):
            return sentences.WARDED_OFF()
        case events.MonsterMoved(held_off=held_off):
            return sentences.HELD_OFF() if held_off else ""
        case events.Sank(monster):
            return sentences.SINKS(name=monsters[monster])
        case events.LifeLost(monster, lives):
            return f"{sentences.CAUGHT(name=monsters[monster])} {sentences.LIVES_LEFT(lives)}"
        case events.Caught(monster):
            return sentences.CAUGHT(name=monsters[monster])
        case events.Scored():
            return sentences.SURVIVED()
        case events.Won(by_sinking=True):
            return sentences.ALL_SUNK()
        case events.Won(by_exit=by_exit):
            return renamed(board, sentences.ESCAPED) if by_exit else sentences.LASTED()
        case events.OutOfTime():
            return sentences.OUT_OF_TIME()
        case events.RoundBegan() | events.DashOffered() | events.Took() | events.Walked() | events.Dashed():
            return ""
    assert_never(event)


def where(player: Tile, tile: Tile) -> str:
    rows, columns = abs(tile.row - player.row), abs(tile.column - player.column)
    down, across = SOUTH if tile.row > player.row else NORTH, EAST if tile.column > player.column else WEST
    if rows and columns and rows + columns <= sentences.NEAR:
        return sentences.SLANTED[down, across](rows=rows, columns=columns)
    legs = [
        (rows, down, sentences.STRAIGHT),
        (columns, across, sentences.ALSO if rows else sentences.STRAIGHT),
    ]
    said = (
        sentences.DISTANT[way]() if steps > sentences.FAR else near[way](steps=steps)
        for steps, way, near in legs
        if steps
    )
    return " ".join(said) or sentences.HERE()


def explain(state: State, tile: Tile) -> str:
    """The ground there, whoever stands on it."""
    board = state.board
    if tile not in board.grid:
        return ""
    if tile in state.bogs:
        return " ".join([BY_LETTER[BOG].caption(), *exceptions(BOG, board, state.kinds)])
    if board.grid[tile] == WALL and (crossing := exceptions(WALL, board, state.kinds)):
        return " ".join([sentences.NO_STOPPING(), *crossing])
    if tile in board.bogs:
        return sentences.FILLED_BOG()
    if tile == state.spent_heart:
        return sentences.SPENT_HEART()
    if tile in board.hearts and tile not in state.hearts:
        return sentences.HEART_BURNT_OUT()
    if tile in board.hearts and (undaunted := exceptions(HEART, board, state.kinds)):
        said = [sentences.HAUNTED_HEART(), *undaunted]
        return " ".join([*said, sentences.HEART_BURNT()] if board.hearts_burn else said)
    if tile in board.hearts and board.hearts_burn:
        return sentences.BURNING_HEART()
    if tile in board.lanterns and tile not in state.lanterns:
        return renamed(board, sentences.LIT_LANTERN)
    if tile in board.exits and state.exit_open:
        return renamed(board, sentences.OPEN_EXIT)
    if tile in board.exits and board.names:
        return f"{renamed(board, sentences.THE_EXIT)} {goal(board, len(state.lanterns))}"
    return renamed(board, kind_at(board.grid, tile).caption)


def exceptions(letter: str, board: Board, kinds: Sequence[MonsterKind]) -> list[str]:
    """Those for whom the rule of a bog, a heart or a blocked tile does not hold."""
    said = []
    if letter == BOG:
        said = [sentences.CANNOT_SINK(name=kind.subject()) for kind in kinds if kind.floats]
    elif letter == HEART:
        said = [sentences.IGNORES_HEARTS(name=kind.subject()) for kind in kinds if kind.ignores_hearts]
    elif letter == WALL:
        said = [sentences.CROSSES(name=kind.subject()) for kind in kinds if kind.crosses_blocked_tiles]
        said += [sentences.LEAP_CROSSES() for worn in board.charms.values() if LEAP in worn]
    return list(dict.fromkeys(said))


def habit(kind: MonsterKind, board: Board) -> str:
    """A usual kind's few words leave out that it floats, which matters only where there are bogs."""
    if kind.floats and board.can_sink and any(kind.habit is usual.habit for usual in KINDS):
        return f"{kind.habit()} {sentences.CANNOT_SINK(name=kind.subject())}"
    return kind.habit()


def ways_to_win(board: Board, unlit: int) -> str:
    is_second_way = board.can_sink_all and (board.exits or board.last_round)
    return f"{goal(board, unlit)} {sentences.OR_SINK_THEM()}" if is_second_way else goal(board, unlit)


def goal(board: Board, unlit: int) -> str:
    if board.exits and unlit and list(board.names) == ["exit"]:
        return f"{tr('Light every lantern.')} {renamed(board, sentences.REACH_EXIT)}"
    if board.exits:
        return renamed(board, sentences.LIGHT_LANTERNS if unlit else sentences.REACH_EXIT)
    if board.is_hunt:
        return sentences.SINK_THEM()
    return sentences.LAST_TO_THE_END() if board.last_round else sentences.LAST_LONG()


def rounds_to_spawn(board: Board, round_in_play: int) -> int:
    """Counting the round in play. 0 if no monster will come."""
    left = board.spawn_every - (round_in_play - 1) % board.spawn_every
    last = round_in_play + left - 1
    return left if board.spawns_after(last) and not 0 < board.last_round <= last else 0


def status(state: State) -> str:
    """All that a player who cannot see the board needs for a plan."""
    return " ".join(_status(state))


def _status(state: State) -> Iterator[str]:
    board, player = state.board, state.player
    yield ways_to_win(board, len(state.lanterns))
    left = board.last_round - state.round + 1
    if 0 < left <= sentences.MOST_COUNTED:
        yield sentences.ROUNDS_LEFT(count=left)
    if board.lives > 1:
        yield sentences.LIVES_LEFT(state.lives)
    if state.phase is Phase.START:
        return
    nearest = sorted(enumerate(state.monsters), key=lambda each: player.steps_to(each[1]))
    for monster, tile in nearest[:MOST_MONSTERS_TOLD]:
        yield f"{about(state, monster, sentences.HUNTS)} {where(player, tile)}"
    if state.round == 1:
        yield from dict.fromkeys(habit(kind, board) for kind in state.kinds)
    places: tuple[tuple[str, Iterable[Tile]], ...] = (
        (renamed(board, sentences.A_LANTERN), state.lanterns),
        (renamed(board, sentences.THE_EXIT), board.exits),
        (sentences.A_BOG(), state.bogs),
        (sentences.A_HEART(), state.hearts - {player, state.spent_heart}),
    )
    for sentence, tiles in places:
        for tile in sorted(tiles, key=lambda tile: (player.steps_to(tile), tile))[:MOST_PLACES_TOLD]:
            yield f"{sentence} {where(player, tile)}"
    if state.phase is not Phase.SPAWN and rounds_to_spawn(board, state.round) == 1:
        yield sentences.NEW_MONSTER_NEXT()
    for later in range(state.round + 1, len(board.known_dice) + 1):
        yield sentences.NEXT_DICE() if later == state.round + 1 else sentences.LATER_DICE()
        yield from (sentences.A_DIE_SHOWS(pips=pips) for pips in state.listed_dice(later))
