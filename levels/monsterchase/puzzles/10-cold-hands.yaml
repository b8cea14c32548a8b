game: monsterchase
name: Cold Hands
description: Wait for the right die, and keep out of the ghost's reach.
theme: snow
map: |
  E...X.
  G.....
  ...W.H
  ....XP
rules:
  shared_dice: true
  hearts_burn: true
dice: [[1, 2, 2], [5, 1, 3], [6, 1, 3]]
