game: cavegame
name: The Counted Cave
story: One trap lies near.
map: |
  XXXXXXXXXX
  X...XJX^XX
  XMX..S.GEX
  X...XXXXXX
  XXXXXXXXXX
rules: {open_dice: true, may_stay: true, rounds: 12, counted_draughts: true, look_radius: 2}
