game: monsterchase
name: The Belfry
description: A bat flies only diagonally. Stand straight beside it, and it cannot get you.
theme: snow
medals: [8, 6, 4]
map: |
  XX..L...XX
  X........V
  P...XX....
  ....XX..E.
  X........S
  XX......XX
rules:
  shared_dice: true
