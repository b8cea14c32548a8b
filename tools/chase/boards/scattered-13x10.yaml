# Scattered at random.
game: monsterchase
map: |
  O..XHXH.A..X.
  X.H.........H
  ..XXHHHAH..H.
  XX..AXAAX.A..
  .X.A.....AH..
  .A......H..XX
  AX.......HXAX
  .H.........X.
  ......HH.H..X
  .X.....AX...O
