# A decoy: the monster sits at the hub. Noise on one spoke draws it off the others.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Wheel
description: It waits at the hub. If one of you is loud, the rest can slip by.
story: >-
  This was the miners' great pump. Every shaft leads to the middle, and you know by now what lives in
  middles.
ending: >-
  The wheel creaks round behind you, with something running inside it.
theme: mine
map: |
  XXXXXXXXXXXXXXX
  XXXS........XXX
  XX..XXX.XXX..XX
  XJ.XXXX.XXXX..X
  XX.XXX..^XXXX.X
  XX.....M...^..X
  XX.XXX...XXXX.X
  XX.XXXX.XXXX..X
  XX..XXX.XXX..XX
  XXX..^......XXX
  XXXXXXXXXXX.XXX
  XXXXXXXXXXXEXXX
  XXXXXXXXXXXXXXX
rules:
  minutes: 13
  overtime_minutes: 2
  capture_hurts: true
