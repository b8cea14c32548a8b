# Splitting up: a gem lies on each side of the rock, and the monster can guard only one.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair    G  gem
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: Two Ways Round
description: There is a gem on each side of the rock. The monster can guard only one of them.
story: >-
  The floor of the old well gave way. Ahead, a great rock parts the cave in two, and something turns over in
  its sleep.
ending: >-
  You smell fresh air, and your foot finds a stair. But the stair leads down.
theme: cavern
medals: [14, 12, 10]
map: |
  XXXXXGXXXXX
  XX......^XX
  X.^^^...^.X
  S.^.XXX...E
  X...XXX..MX
  XJ........X
  XXX.^....XX
  XXXXXGXXXXX
rules:
  rounds: 14
  open_dice: true
  may_stay: true
  counted_draughts: true
  capture_hurts: true
  look_radius: 1
  extra_hp: 2
