game: monsterchase
name: Swallow's Flight
description: Your feet will hardly touch the ground.
theme: forest
map: |
  .PA.L.
  ..XX.X
  ....X.
  ...XG.
  ..X.W.
  .A.E..
rules:
  shared_dice: true
dice: [[1, 6, 5], [6, 5, 2], [6, 5, 1], [6, 3, 3]]
