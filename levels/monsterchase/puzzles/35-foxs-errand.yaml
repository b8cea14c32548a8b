game: monsterchase
name: Fox's Errand
description: Out for the lantern, and back past them both.
theme: forest
map: |
  W.......
  ....X..X
  M.......
  .....X.P
  .EH..L..
  ...X....
rules:
  shared_dice: true
  hearts_burn: true
dice: [[3, 4, 4], [6, 1, 3], [1, 5, 5], [5, 6, 3]]
