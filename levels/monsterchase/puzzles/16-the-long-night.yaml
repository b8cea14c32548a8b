game: monsterchase
name: The Long Night
description: No door, and two of them. Last three rounds.
theme: orchard
map: |
  ..P.X.
  ...X..
  .G....
  ......
  ....XW
rules:
  shared_dice: true
dice: [[3, 2, 4], [2, 1, 3], [6, 2, 5]]
