"""Random cave games, and twins: two games that the team cannot tell apart, though the caves differ."""

from dataclasses import replace
from random import Random

from cavegame.game import CAVE_GAME
from cavegame.rules.cave import Cave, within
from cavegame.rules.moves import Feel, Prowl, Stay, Time, Use, Walk
from cavegame.rules.party import COLORS, Ability
from cavegame.rules.sounds import EARSHOT
from cavegame.rules.tiles import HOLES
from engine.core.grid import EIGHT_WAYS, WALL, Grid
from engine.core.match import Match
from engine.core.rules import Setup

GROUND = "......XXX^RP"
FEWEST_FELT = 10
LONG_GAME = {"open_dice": True, "may_stay": True, "counted_draughts": True, "look_radius": 1, "rounds": 40}


def random_setup(rng, long_game=False):
    """A small cave thick with traps, and any party and house rules."""
    house_rules = {
        "minutes": rng.randint(1, 5),
        "overtime_minutes": rng.choice((0, 5, 15)),
        "ability_uses": rng.choice((0, 1, 3, 9, 9)),
        "extra_hp": rng.choice((0, 2, 9)),
        **(_long_game_rules(rng) if long_game else {}),
    }
    level = None
    while level is None:
        level = _fill(rng, rng.randint(3, 6), rng.randint(2, 4), house_rules, gems=2 * long_game)
    return Setup(level, _party(rng), rng.choice(({}, {"rules": "forgiving"})), rng.randrange(10**6))


def random_move(rng, match):
    """Leans toward feeling, so that games get somewhere. Now and then the clock moves."""
    moves = match.legal_moves()
    if rng.random() < 0.04 and match.state.phase != "order":
        return Time(match.state.clock + rng.randrange(90))
    for kind, share in ((Use, 0.12), (Feel, 0.75)):
        if (of_kind := [move for move in moves if isinstance(move, kind)]) and rng.random() < share:
            return rng.choice(of_kind)
    return rng.choice([move for move in moves if not isinstance(move, Use)])


def twin_games(seed, long_game=False):
    """Two unfinished games with the same dice and the same team moves, without hearing.

    The size of the map, the unfelt tiles, the lair and the monster's walk differ, and so does where the
    monster now stands. Nobody uses the Clairvoyant, whose look would show all that. Only true positions
    go into making the twin, never events or a View, so that a leak in those cannot hide itself.
    A `long_game` has gems and the house rules of the Descent.
    """
    rng = Random(seed)
    while True:
        game = _wander(rng, long_game)
        felt = _tiles_felt(game)
        if game.is_over or len(felt) < FEWEST_FELT or game.state.cave.lair in felt:
            continue
        for _ in range(30):
            if twin := _twin(rng, game, felt):
                return game, twin


def _long_game_rules(rng):
    switches = {key: rng.random() < 0.5 for key in ("open_dice", "may_stay", "counted_draughts")}
    return switches | {"look_radius": rng.choice((0, 1, 2)), "rounds": rng.choice((0, 4, 30))}


def _party(rng):
    size = rng.randint(1, len(COLORS))
    banned = (Ability.CLAIRVOYANT, Ability.MIRROR if size < len(COLORS) else None)
    abilities = [Ability.CLAIRVOYANT, *rng.sample([each for each in Ability if each not in banned], size - 1)]
    rng.shuffle(abilities)
    seats = zip(rng.sample(COLORS, size), abilities, strict=True)
    return tuple({"color": color, "ability": str(ability)} for color, ability in seats)


def _fill(rng, width, height, house_rules, fixed=None, paths=(), gems=0):
    """A random level with the `fixed` symbols and no rock on `paths`, or None if it would not load."""
    fixed = fixed or {}
    blank = Grid((WALL * width,) * height)
    free = [tile for tile in blank if tile not in fixed]
    symbols = {tile: rng.choice(GROUND.replace(WALL, "") if tile in paths else GROUND) for tile in free}
    wanted = list("SEJM" + HOLES[: rng.randint(0, 2)] * 2 + "G" * gems)
    for symbol in fixed.values():
        if symbol in wanted:
            wanted.remove(symbol)
    rng.shuffle(free)
    grid = blank.painted(symbols | dict(zip(free, wanted, strict=False)) | fixed)
    grid = grid.painted({tile: WALL for tile in free if not grid.open_neighbours(tile)})
    level = CAVE_GAME.level("Test", grid, **house_rules)
    return level if all(fault.warning for fault in CAVE_GAME.check_level(level)) else None


def _wander(rng, long_game):
    level, house_rules = None, CAVE_GAME.default_rules | {"extra_hp": 5} | (LONG_GAME if long_game else {})
    while level is None:
        level = _fill(rng, 8, 6, house_rules, gems=6 * long_game)
    game = Match(CAVE_GAME.rules, Setup(level, _party(rng)))
    for _ in range(rng.randint(60, 120)):
        if game.is_over:
            break
        move = random_move(rng, game)
        if long_game and rng.random() < 0.15 and Stay() in game.legal_moves():
            move = Stay()
        move = next((Walk(gem) for gem in sorted(game.state.gems) if Walk(gem) in game.legal_moves()), move)
        if not (isinstance(move, Use) and move.ability is Ability.CLAIRVOYANT):
            game.play(move)
    return game


def _tiles_felt(game):
    stood_on = {player.at for step in game.steps for player in step.state.in_cave}
    return stood_on | {
        move.tile
        for step, move in zip(game.steps, game.moves, strict=False)
        if isinstance(move, Feel) and move.tile != step.state.monster
    }


def _twin(rng, game, felt):
    cave, rules = game.state.cave, game.setup.level.rules
    grid = cave.grid
    width, height = grid.width + rng.randint(1, 3), grid.height + rng.randint(1, 2)
    beside = [
        tile for tile in Grid((WALL * width,) * height) if any(tile.steps_to(each) == 1 for each in felt)
    ]
    fixed = {tile: grid[tile] for tile in sorted(felt)} | {
        tile: WALL for tile in beside if grid[tile] == WALL
    }
    if rules["counted_draughts"]:
        fixed = _keeping_the_counts(rng, cave, felt) | fixed
    level = _fill(rng, width, height, rules, fixed, paths=beside, gems=len(cave.gems))
    if level is None or (other := Cave(level.grid)).lair == cave.lair:
        return None
    if len(other.gems) != len(cave.gems):  # The team is told how many there are.
        return None
    if rules["counted_draughts"] and any(
        other.traps_around(each) != cave.traps_around(each) for each in felt
    ):
        return None
    walks = [walk for end, walk in _unseen_walks(rng, game, other).items() if end != game.state.monster]
    if not walks:
        return None
    twin, ends = Match(game.rules, replace(game.setup, level=level)), iter(rng.choice(walks))
    for move in game.moves:
        twin.play(Prowl(next(ends)) if isinstance(move, Prowl) else move)
    return twin


def _keeping_the_counts(rng, cave, felt):
    """Round the felt tiles, a trap stays some trap or other, and nothing else becomes one."""
    near = sorted({tile.step(way) for tile in felt for way in EIGHT_WAYS})
    traps = set(cave.grid.find("^RP" + HOLES))
    return {tile: rng.choice("^RP") if tile in traps else "." for tile in near if min(tile) >= 0}


def _unseen_walks(rng, game, cave):
    """Where a monster in this other cave could now be, having met the team at just the same moments.

    Each tile comes with the ends of all the monster's moves on one way there.
    """
    walks = {cave.lair: ()}
    for step, move, after in zip(game.steps, game.moves, game.steps[1:], strict=False):
        state = step.state
        if isinstance(move, Feel):
            met = move.tile == state.monster
            walks = {at: walk for at, walk in walks.items() if (at == move.tile) == met}
        elif isinstance(move, Walk) and move.tile == state.monster:
            walks = {cave.lair: walks[move.tile]} if move.tile in walks else {}
        elif isinstance(move, Prowl):
            earlier = rng.sample(list(walks.items()), len(walks))
            walks = {
                end: (*walk, end)
                for at, walk in earlier
                for end in cave.monster_walks(at, state.monster_steps)
            }
            occupied = [player.at for player in state.in_cave]
            if move.tile in occupied:
                walks = {cave.lair: walks[move.tile]} if move.tile in walks else {}
            else:
                walks = {end: walk for end, walk in walks.items() if end not in occupied}
        if after.state.round > state.round:
            still = {
                *state.holding_breath,
                *([state.turn.color] if move == Stay() and not state.turn.spent else []),
            }
            for player in (each for each in after.state.in_cave if each.color in still):
                real, other = (within(EARSHOT, player.at, each.open_sides) for each in (state.cave, cave))
                walks = {
                    at: walk for at, walk in walks.items() if other.get(at) == real.get(after.state.monster)
                }
    return walks
