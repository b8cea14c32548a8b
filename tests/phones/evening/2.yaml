game: cavegame
name: Round the Corner
map: |
  XXXXXXXXX
  X...XJXXX
  XMX..S..X
  X...XXXEX
  XXXXXXXXX
