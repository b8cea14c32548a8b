# A grid of aisles: there is always a way round a trap, and the monster has every way to you.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: Hall of Pillars
description: A hall so wide that there is no wall to follow. The floor is not all kind.
theme: crystal
map: |
  XXXXXXXXXXXXXXXXXXX
  XXXX.....^.....XXXX
  XJXX.X.X.X.X.X.X.MX
  X.XX..^.....P....XX
  X.XX.X.X.X.X.X.XXXX
  X..S....^...^..XXXX
  XXXX.X.X.X.X.X.XXXX
  XXXX..P...^......XX
  XXXX.X.X.X.X.X.X.EX
  XXXX.......R...XXXX
  XXXXXXXXXXXXXXXXXXX
