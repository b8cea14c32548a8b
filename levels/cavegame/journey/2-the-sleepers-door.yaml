# Sneaking: the only way on leads past the lair.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair    G  gem
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Sleeper's Door
description: The only way on leads past its bed. Two tiles at a time is quiet.
story: >-
  The stair ends among old bones, all gnawed. There is one door, and you can hear snoring behind it.
ending: >-
  Behind you the snoring goes on. Ahead, your hand finds a rail of cold iron.
theme: bones
medals: [15, 13, 11]
map: |
  XXJXXXXXGXX
  X....XX...X
  S..^.XX.^.X
  X.^....M..E
  X.^.^...^.X
  X....XX...X
  XXXGXXXXGXX
rules:
  rounds: 15
  open_dice: true
  may_stay: true
  counted_draughts: true
  capture_hurts: true
  look_radius: 1
  extra_hp: 2
