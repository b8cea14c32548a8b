game: monsterchase
name: Lamplighter
description: The lantern costs a round. Choose which.
theme: snow
map: |
  W.....
  .....S
  EX..X.
  ....L.
  ...AP.
rules:
  shared_dice: true
dice: [[6, 5, 1], [1, 2, 3], [3, 2, 5]]
