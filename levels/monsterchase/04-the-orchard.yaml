# . floor   X blocked   O circle (where you and the monsters begin)
# H heart (safe for the round)   A arrow (dash two more tiles)
game: monsterchase
name: The Orchard
description: The trees stand in rows. You must keep to the lanes, and one monster can plug a lane.
theme: orchard
medals: [7, 11, 30]
map: |
  O....H......H
  .X.XAX.XHX.X.
  ..H...A...H..
  .XHX.XHX.XAX.
  A...H...H...A
  .XAX.XHX.XHX.
  ..H...A...H..
  .X.XHX.XAX.X.
  H......H....O
