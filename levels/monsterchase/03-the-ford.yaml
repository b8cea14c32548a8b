# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: The Ford
description: A river splits the wood in two. Choose your crossing before the monster does.
theme: river
medals: [7, 15, 42]
map: |
  O..H..X...H..
  .A..H.A.HA..H
  ..H...X......
  H...A.X.H..H.
  ..X.HH.H..X..
  .H....X.A...H
  ....H.X..H...
  H..A..A.H..A.
  ..H...X..H..O
