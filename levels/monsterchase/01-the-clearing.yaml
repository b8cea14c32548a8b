# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: The Clearing
description: Open ground and plenty of shelter. Learn to hop from heart to heart.
theme: forest
medals: [9, 27, 126]
map: |
  XX........XX
  XO..H.H..X.X
  ..A..H.AH...
  .X.HA..H..H.
  ..H..H...H..
  .H..H..AH.X.
  ...HA.H..A..
  X.X..H.H..OX
  XX........XX
