game: monsterchase
name: The Garden Gate
description: Stop on the gate by an exact roll. The wolf gets the die you leave.
theme: orchard
medals: [5, 4, 3]
map: |
  XX.....XX
  P..XXX...
  X...X...E
  XX......X
  XXXXXX.WX
rules:
  shared_dice: true
