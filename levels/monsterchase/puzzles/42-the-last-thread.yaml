game: monsterchase
name: The Last Thread
description: Everything that you have learnt, in the right order.
theme: river
map: |
  ..L.X...
  SH.....X
  ..X.A...
  XX.M.PX.
  E.....X.
  ..W.....
rules:
  shared_dice: true
  hearts_burn: true
dice: [[5, 4, 2, 1], [5, 6, 1, 3], [3, 5, 2, 6], [2, 2, 6, 1], [2, 1, 1, 5]]
