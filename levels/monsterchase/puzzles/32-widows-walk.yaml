game: monsterchase
name: Widow's Walk
description: Two spiders, and walls that hinder only you.
theme: marsh
map: |
  .......
  X.X.SSE
  ......X
  .P..X..
  ..L.X..
rules:
  shared_dice: true
dice: [[5, 2, 2], [4, 3, 5], [2, 3, 6], [2, 1, 4]]
