# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: Will-o'-the-Wisp
description: Few hearts, but one arrow leads to the next. Follow the lights across the marsh.
theme: marsh
medals: [4, 5, 15]
map: |
  XO...X..X..HX
  ..A.A....A...
  .H...H.X...A.
  ..A.X.A..A...
  X....H..H...X
  ...A..A.X.A..
  .A...X.H...H.
  ...A....A.A..
  XH..X..X...OX
