# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: Fairy Ring
description: A ring of hearts circles the old grove. Keep running round it.
theme: marsh
medals: [9, 18, 65]
map: |
  XXX...A...XXX
  XO...H.H....X
  X..HA...AH..X
  ..H..XXX...H.
  .A.H.XXX.H.A.
  .H...XXX..H..
  X..HA...AH..X
  X....H.H...OX
  XXX...A...XXX
