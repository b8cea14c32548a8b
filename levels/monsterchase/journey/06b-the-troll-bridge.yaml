game: monsterchase
name: The Troll Bridge
description: A troll runs far on a low die, and creeps on a high one. Leave it the high ones.
theme: river
medals: [9, 7, 5]
map: |
  X....X...LX
  .....X.....
  P........T.
  .....X.....
  ...B.....X.
  XX...X...EX
rules:
  shared_dice: true
