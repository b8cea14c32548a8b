"""The floor plans of caves with counts, before traps and gems are laid and the plan is mirrored.

None has a dead end, so the monster always has a choice of steps. The jail is beside the stair: a capture costs
a token and gems, but no long walk over known ground.
"""

from engine.core.grid import Grid


def _plan(rows: str) -> Grid:
    return Grid(tuple(rows.split()))


HALL = _plan("""
    X.......X
    ........X
    S.......X
    ...XX...X
    .....M..J
    .......EX
    X.......X
""")
BEND = _plan("""
    .....XXXX
    S....XXXX
    .....XXXX
    .........
    .....M...
    .........
    XX....E..
    XXXXXXXJX
""")
RING = _plan("""
    X..S....X
    .........
    .........
    ...XXX...
    .........
    ...M.....
    X......EX
    XXXXXXJXX
""")
TWO_HALLS = _plan("""
    ....X....X
    S........J
    ........EX
    .........X
    ......M..X
    ....X....X
""")
HORSESHOE = _plan("""
    ....X....X
    S...X....J
    ....X...EX
    .........X
    ......M..X
    X.......XX
""")
FORK = _plan("""
    X........X
    .........X
    ......M..J
    S.XXXXX.EX
    .........X
    .........X
    X........X
""")
USUAL = (HALL, BEND, RING, TWO_HALLS, HORSESHOE)
