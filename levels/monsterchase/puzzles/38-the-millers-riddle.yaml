game: monsterchase
name: The Miller's Riddle
description: Five rounds. Work from both ends.
theme: river
map: |
  ....X..
  X.PG...
  ..X...E
  ....X.L
  ....A.W
  ...X...
rules:
  shared_dice: true
dice: [[4, 6, 1], [4, 3, 6], [3, 4, 2], [3, 2, 1], [3, 3, 6]]
