game: monsterchase
name: Frost on the Latch
description: Reaching the door is not the hard part.
theme: snow
map: |
  X...WS.
  ..X.E..
  .......
  .P..X.L
  ....X..
rules:
  shared_dice: true
dice: [[3, 4, 5], [4, 2, 2], [5, 1, 4], [5, 6, 4]]
