# The clock: one long climb with the monster behind you. There is no time to be quiet all the way.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Long Way Up
description: The water is rising, and it is climbing too. You cannot tiptoe all the way.
story: >-
  You have stopped the pump, and the cave is filling. Far above is a thread of warm air. Run when you dare.
ending: >-
  Grass, wet with dew. You open your eyes, and it is morning.
theme: cavern
map: |
  XXXXXXXXXXXXXXXXX
  XXXXXXXXEXXXXXXXX
  XXXXXXX...^XXXXXX
  XXXXXXX.XXXXXXXXX
  XXXXXX^....XXXXXX
  XXXXXXXX.X.XXXXXX
  XXXXX...P...XXXXX
  XXXXX.X^XXX.XXXXX
  XXXX..........^XX
  XXXXXXXX.XXX.XXXX
  XXXJ..........XXX
  XXXX.XXXXXXXX.XXX
  XX^....S.......MX
  XXXXXXXXXXXXXXXXX
rules:
  minutes: 13
  overtime_minutes: 1
  capture_hurts: true
