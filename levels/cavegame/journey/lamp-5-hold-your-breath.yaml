# Staying, and noise. From here on a capture hurts.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   G  gem     ^  spikes  P  pit
game: cavegame
name: Hold Your Breath
description: Stay without a feel, and you hear exactly how far away it is.
story: >-
  Two feels are quiet. A third calls it, and now its claws cost a token. Hold your breath for a turn to
  learn exactly how far away it is.
ending: >-
  You breathe out at last. Far below, something glitters.
theme: mine
medals: [22, 18, 14]
map: |
  XXXXJXXXXXX
  X....XXXXXX
  S....XX...E
  X.........X
  G.^.......X
  XXX..XXX.XX
  X^......M.^
  X....XX..^X
  X....XX...X
  XGXX^XX...X
  XXXXXXXXXGX
rules:
  rounds: 22
  open_dice: true
  may_stay: true
  counted_draughts: true
  capture_hurts: true
  ability_uses: 0
  extra_hp: 2
