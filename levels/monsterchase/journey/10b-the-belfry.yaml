game: monsterchase
name: The Belfry
description: A bat flies only diagonally. Stand straight beside it, and it cannot get you.
theme: snow
medals: [9, 7, 5]
map: |
  XX..L...XX
  X......V.V
  P...XX....
  ....XX...E
  X.......WX
  XX...L..XX
rules:
  shared_dice: true
