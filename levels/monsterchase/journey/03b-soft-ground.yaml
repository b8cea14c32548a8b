game: monsterchase
name: Soft Ground
description: A monster that stops on a bog sinks. Leave it the die that ends there.
theme: marsh
medals: [6, 4, 2]
map: |
  XX......XX
  X...B.B..W
  P..B.XB..L
  ....BX.B..
  XE..B....W
  XXX....XXX
rules:
  shared_dice: true
