game: monsterchase
name: The Grey Lady
description: A heart stops the wolf. It does not stop her.
theme: marsh
medals: [14, 12, 10]
map: |
  XX..L..XXXX
  X..XX.H...G
  P..XX...X..
  ..H...XXX..
  X...H.XX..L
  XXE......WX
rules:
  shared_dice: true
  hearts_burn: true
