# A spine that is broken in three places, so that the way leads round by the ribs.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: Dragon's Bones
description: You fell in at the tail of something very old. Its back is broken, and its heart still beats.
theme: bones
map: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXX
  XXXXXXXXX.....X^XXXXXXXXXXX
  XXXXXRX.X.XXX.X.X.XXXXXXXXX
  XXXXX.X.X.X^X.X.X.XXX.....X
  XJXXX.X.X.X.X.X.X.XXX.X^X.X
  X.XXX.X...X.X.X...XXX.XXX.X
  X.XXX.XXX.X.X.XXX.XXX.....X
  X..S...^...P...M^.....XXXXX
  XXXXX.XXX.X.X.X.X.XXX.X^XXX
  XXXXX.X...X.X.X.X.XXX....EX
  XXXXX.X.X.X.X.X.X.XXXXXXXXX
  XXXXX...XRX.X.X.X.XXXXXXXXX
  XXXXXXXXXXX.X.....XXXXXXXXX
  XXXXXXXXXXXPXXXXXXXXXXXXXXX
  XXXXXXXXXXXXXXXXXXXXXXXXXXX
