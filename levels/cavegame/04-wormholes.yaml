# Three pairs of holes scatter the party. Once you know where they lead, they are short cuts.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: Wormholes
description: Something has been burrowing here. Reach into a hole, and you are somewhere else.
theme: crystal
map: |
  XXXXXXXXXXXXXXXXX
  X1..S..2X3....X^X
  XXX.X.XXXXX.X.X.X
  X...X.......X...X
  X.X.X.XXXXXXXXX.X
  XJX...X.......M.X
  XXX.XXX.XXXXXXX.X
  X3......X2..X...X
  XXX.XXXXXXX.X.XXX
  X.....1XE.......X
  XXXXXXXXXXXXXXXXX
