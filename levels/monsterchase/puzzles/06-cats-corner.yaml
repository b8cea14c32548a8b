game: monsterchase
name: Cat's Corner
description: A wolf cannot bite across a corner.
theme: orchard
map: |
  E.WXX.
  ..X.PX
  X.....
  ......
rules:
  shared_dice: true
dice: [[6, 3], [2, 6], [3, 2]]
