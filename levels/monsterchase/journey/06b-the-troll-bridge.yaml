game: monsterchase
name: The Troll Bridge
description: A troll runs far on a low die, and creeps on a high one. Leave it the high ones.
theme: river
medals: [8, 6, 4]
map: |
  X....X.....X
  ...H...H....
  P.H.XXX.B...
  ....XXX....T
  ..H..H.H.H..
  XX...X....EX
rules:
  shared_dice: true
  hearts_burn: true
  lives: 2
