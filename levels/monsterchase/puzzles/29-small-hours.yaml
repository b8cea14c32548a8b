game: monsterchase
name: Small Hours
description: No door. Last four rounds.
theme: marsh
map: |
  ..M.H.
  S...P.
  ..X...
  ...X..
  .H..X.
rules:
  shared_dice: true
  hearts_burn: true
dice: [[3, 3, 6], [4, 1, 4], [1, 5, 4], [4, 6, 2]]
