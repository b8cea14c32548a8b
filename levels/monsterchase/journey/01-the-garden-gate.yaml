game: monsterchase
name: The Garden Gate
description: Run exactly as far as your die, and stop on the gate. The wolf gets the other die.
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
