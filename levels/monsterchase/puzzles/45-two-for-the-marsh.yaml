game: monsterchase
name: Two for the Marsh
description: The gate is not the only way to win.
theme: marsh
map: |
  ..X...E
  P..B...
  X......
  B...W..
  ....T..
rules:
  shared_dice: true
dice: [[5, 4, 6], [2, 5, 3], [4, 6, 1]]
