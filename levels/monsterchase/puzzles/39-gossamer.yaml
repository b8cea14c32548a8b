game: monsterchase
name: Gossamer
description: The way through is one thread wide.
theme: orchard
map: |
  ..X....
  MXX....
  .X.....
  E...A..
  .S.....
  .H...PL
rules:
  shared_dice: true
  hearts_burn: true
dice: [[6, 6, 5], [5, 6, 1], [3, 5, 3], [1, 3, 4], [2, 5, 2]]
