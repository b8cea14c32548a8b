# A decoy: the monster sits at the hub. Noise on one side draws it off the other.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair    G  gem
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Wheel
description: It waits at the hub. If one of you is loud, the rest can slip by.
story: >-
  This was the miners' great pump. Every shaft leads to the middle, and you know by now what lives in middles.
ending: >-
  The wheel creaks round behind you, with something running inside it.
theme: mine
medals: [13, 12, 10]
map: |
  XXXXXSXXXXX
  XXXJ....XXX
  XX....^..XX
  X..XR..X.^X
  G....M....G
  X..X..^X..X
  XX.....R.XX
  XXX^..R.GXX
  XXXXXEXXXXX
rules:
  rounds: 13
  open_dice: true
  may_stay: true
  counted_draughts: true
  capture_hurts: true
  look_radius: 1
  extra_hp: 2
