# Small enough to solve with three monsters, as there are from round 9.
game: monsterchase
map: |
  O....H.
  .HXAAX.
  ......X
  ..A.H..
  H..H..H
  XX..X.O
rules:
  spawn_every: 4
