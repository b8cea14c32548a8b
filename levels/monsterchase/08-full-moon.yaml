# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: Full Moon
description: The whole pack is out. A new monster comes every third round, so points come fast and so does the end.
theme: snow
medals: [7, 9, 30]
map: |
  XXO.......XXX
  X...H..H....X
  ..H..A..H.A..
  .A..H.X......
  ..H..XXX..H..
  ......X.H..A.
  ..A.H..A..H..
  X....H..H...X
  XXX.......OXX
rules:
  spawn_every: 3
