# A first cave: its traps only move you, so even a lone explorer comes to no harm.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Cellar
description: A few short passages under the hill. Nothing down here is sharp, but something is awake.
theme: cavern
map: |
  XXXXXXXXXXX
  XJ.X1..X.MX
  XX.XXX.X.XX
  XX...S.X..X
  XX.XXX.XX.X
  XR........X
  XXXXX.X.XXX
  XXX1..X...X
  XXXXXXXXX.X
  XXXXXXXXE.X
  XXXXXXXXXXX
