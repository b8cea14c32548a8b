# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: Two Camps
description: Two rings of shelter, and monsters on the road between. Pick a camp, and know when to leave it.
theme: river
medals: [3, 5, 21]
map: |
  XX...XXOXX...XX
  X.H...X.X...H.X
  .H.A.......A.H.
  ...H.A.X.A.H...
  .H....XXX....H.
  ..H.A.....A.H..
  X...HX...XH...X
  XX...XXOXX...XX
