# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: Fairy Ring
description: A ring of hearts circles the old grove. Keep running round it.
medals: [5, 11, 20]
map: |
  XX....A....XX
  XO..H...H...X
  ..H...H...H..
  .A...XXX...A.
  ..H.XXXXX.H..
  .A...XXX...A.
  ...H..H..H...
  X....H.H...OX
  XX....A....XX
