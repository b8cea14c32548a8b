game: monsterchase
name: Tripwire
description: A 6 is worth more in a monster's hands than in yours.
theme: forest
map: |
  ...X...
  .......
  E.HX..M
  ..X.P..
  T......
rules:
  shared_dice: true
  hearts_burn: true
charms: {6: trip}
dice: [[6, 2, 2], [5, 5, 1], [1, 2, 1]]
