# Open dice, and a monster that must land exactly. There are no traps.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   G  gem     ^  spikes  P  pit
game: cavegame
name: It Counts Its Steps
description: All the dice lie open, the monster's too. Stand where its die cannot end.
story: >-
  It is loose. Share out your dice, and look at its die: it must walk exactly that far. End your move on a
  tile with no paw.
ending: >-
  Its fur brushed your sleeve, and it walked on. It cannot stop short.
theme: bones
medals: [20, 14, 9]
map: |
  XXXXXXGXXXXX
  XXJX.....XXX
  X......X...X
  S....M.....E
  X......X...X
  XXXX.....XXX
  XXXXXXGXXXXX
rules:
  rounds: 20
  open_dice: true
  ability_uses: 0
