game: monsterchase
name: The Lily Pond
description: Frogs hop like knights in chess, over the water too. They sink all the same.
theme: river
medals: [9, 7, 5]
map: |
  XX...L...FX
  X..B...B...
  P...XXX...F
  ....XXX.B..
  X.B.......E
  XX...L...XX
rules:
  shared_dice: true
