game: monsterchase
name: Whiskers
description: You will feel their breath all the way.
theme: orchard
map: |
  XE....X
  ......W
  .X...P.
  ....S..
rules:
  shared_dice: true
dice: [[2, 1, 4], [3, 3, 1], [4, 1, 3]]
