game: monsterchase
name: Over the Hedge
description: Watch where the spider will climb.
theme: forest
map: |
  ....XP.
  X......
  .X.....
  E..WX..
  ...SX..
rules:
  shared_dice: true
dice: [[2, 3, 2], [3, 5, 1], [6, 6, 5]]
