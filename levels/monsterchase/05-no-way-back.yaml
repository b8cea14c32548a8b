# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: No Way Back
description: "The drifts close behind you: no walk may use a tile twice. Count every step."
theme: snow
medals: [5, 7, 24]
map: |
  O...XX..XX...
  ..H....H...H.
  .X..AH..A.X..
  .H.X...X.H...
  A...H.X.H...A
  ...H.X...X.H.
  ..X.A..HA..X.
  .H...H....H..
  ...XX..XX...O
rules:
  backtracking: false
