# The benchmark under the other house rule.
game: monsterchase
map: |
  O..........X
  .H.AA..X.X.H
  ...XAAH...AX
  .......X....
  AX..H....HH.
  ...X..A.H...
  XA.XXX.XH...
  .X..XH..X...
  ..HH.......O
rules:
  backtracking: false
