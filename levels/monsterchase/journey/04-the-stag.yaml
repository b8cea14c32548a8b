game: monsterchase
name: The Stag
description: It runs diagonally, and it is fast. A heart holds it off, once.
theme: forest
medals: [7, 5, 4]
map: |
  XX...XX..XX
  P..H....H.X
  ....XX....M
  X.H.XX.H...
  X.......X.E
  XXX..H..XXX
rules:
  shared_dice: true
  hearts_burn: true
