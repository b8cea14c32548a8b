game: monsterchase
name: The Churchyard
description: Four ghosts and no shelter. Herd them together.
theme: marsh
medals: [22, 14, 12]
map: |
  XXL...G...LXX
  X..X.X.X.X..X
  ...A.....A..G
  P..X.XXX.X..L
  ...A.XXX.A..G
  X..X.....X..X
  XXE...L...GXX
rules:
  shared_dice: true
