# The way out is always east or else south, and the monster has a ring to walk round.
game: cavegame
name: The Short Way Out
map: |
  XXXXXXXXXX
  X...XJXXXX
  XMX..S..XX
  X...XXX.XX
  XXXXXXX.EX
  XXXXXXXXXX
