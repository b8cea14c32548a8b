# A first cave: its traps only move you, so even a lone explorer cannot be hurt.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Cellar
description: A few short passages under the hill. Nothing down here is sharp, but something is awake.
map: |
  XXXXXXXXXXXXX
  XS....X.....X
  X.XXX.X.XXX.X
  X.X1......XMX
  X.XXX.XXX.X.X
  X.....RX1...X
  XXX.XXXXX.XXX
  XJ..XXXXX..EX
  XXXXXXXXXXXXX
