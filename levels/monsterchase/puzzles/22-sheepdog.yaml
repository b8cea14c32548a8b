game: monsterchase
name: Sheepdog
description: Two monsters on one tile guard less ground.
theme: river
map: |
  .E.W.X
  ...X..
  XWX..P
  ....H.
rules:
  shared_dice: true
  hearts_burn: true
dice: [[6, 4, 1], [5, 2, 5], [4, 4, 5], [3, 3, 3]]
