game: monsterchase
name: Flint and Tinder
description: With a 1, you need only stand next to the lantern.
theme: forest
map: |
  .F..P..
  .L.X...
  EXX....
  .......
  .W.....
rules:
  shared_dice: true
charms: {1: spark}
dice: [[1, 4, 3], [6, 4, 1], [4, 2, 2]]
