# Scattered at random.
game: monsterchase
map: |
  O.........A..HA
  ..HXX..X......X
  ...X..X.AH...X.
  ...X......A....
  XX.....H..XX...
  A........XHXA..
  ......X.H.HX..H
  ...H......HXA..
  ....XH.HA....H.
  ..AA..X..HA....
  .X...XXHA..H..O
