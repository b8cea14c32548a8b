game: monsterchase
name: Skipping Stone
description: One arrow can lead to another.
theme: river
map: |
  .E.X.A.A
  ........
  ...S....
  ........
  ....XP.W
rules:
  shared_dice: true
dice: [[4, 1, 5], [1, 2, 2], [1, 4, 2]]
