# Three rings round the start. The inner two have one true door each, and restarts in all the rest.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Onion
description: You wake at the heart of ring within ring. Most doors only send you back.
theme: crystal
map: |
  XXXXXXXXXXXXXXXXXXX
  X.......^.......XXX
  X.XXXXXRXXXXXXX.XXX
  X.X.......P...X.XXX
  X.X.XXXRXXXXX.X.XXX
  X.X.X.......X.R.X.X
  X.X.X.XXXXX.X.X.X.X
  X.R.R.XJ.S..R.X...X
  X.X.X.XXXXX.X.X.X.X
  X.X.X.......X.X.XEX
  X.X.XXX.XXXXX.X.XXX
  X.X...........X.XXX
  X.XXXXXRXXX.XXX.XXX
  XM..^...........XXX
  XXXXXXXXXXXXXXXXXXX
