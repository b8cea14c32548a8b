# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: The Clearing
description: Open ground and plenty of shelter. Learn to hop from heart to heart.
medals: [5, 11, 20]
map: |
  XX...H....XX
  XO.A....H..X
  ..H..X.A..H.
  .A..H...X...
  H..X..H..A.H
  ...A...H....
  .H...X...H..
  X..H..A...OX
  XX....H...XX
