# Pits: two galleries with rungs between them.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair    G  gem
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Ladder
description: Every trap here is a pit. Keep a friend within reach, to pull you out.
story: >-
  The miners left in a hurry and covered nothing. If you fall into a pit, a friend can free you by feeling it.
ending: >-
  You count heads twice, and get the same number both times.
theme: mine
medals: [19, 16, 13]
map: |
  XXXXXGXXXXXX
  XJ....PP...X
  S..........G
  X..XX..XX..X
  X..XXP.XX..X
  X....P.P.M.X
  X..P...PP..E
  XXXXGXXXXXXX
rules:
  rounds: 19
  open_dice: true
  may_stay: true
  counted_draughts: true
  capture_hurts: true
  look_radius: 1
  extra_hp: 2
