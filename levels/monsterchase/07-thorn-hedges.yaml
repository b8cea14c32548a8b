# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: Thorn Hedges
description: The hedges run slantwise. Monsters slip through the gaps; you need an arrow to do the same.
theme: forest
medals: [5, 7, 21]
map: |
  O..X..H..X...
  .H..X...A.X.H
  ..A..X.H...X.
  H..H.AX..H...
  ..X...H.X.A..
  ...H.A.XH..H.
  .X...H..X..A.
  H.X.A..H.X.H.
  ...X..H...X.O
