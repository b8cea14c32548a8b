game: monsterchase
name: The Garden Gate
description: Take one die, and the wolf gets the other. Stop right on the gate.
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
