game: monsterchase
name: The Lily Pond
description: Frogs hop like knights in chess, over the water too. They sink all the same.
theme: river
medals: [10, 8, 6]
map: |
  XX...L...FX
  X..........
  P...XXX...F
  ....XXX.B..
  X.........E
  XX...L..FXX
rules:
  shared_dice: true
