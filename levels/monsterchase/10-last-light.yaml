# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: Last Light
description: Six hearts in the middle of the dark, and nothing else to hide behind.
theme: orchard
medals: [3, 4, 11]
map: |
  O....X.X....X
  ..A.......A..
  X...X.H.X....
  ...A.H...A.X.
  .X..H.X.H....
  ...A...H.A.X.
  X...X.H.X....
  ..A.......A..
  X....X.X....O
