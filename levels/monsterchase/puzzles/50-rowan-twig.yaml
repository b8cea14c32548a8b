game: monsterchase
name: Rowan Twig
description: A 6 holds off the stag. It means nothing to the ghost.
theme: orchard
map: |
  ....X.E
  ....X.G
  .....M.
  ...X...
  ...P...
rules:
  shared_dice: true
charms: {6: ward}
dice: [[2, 1, 6], [4, 6, 2], [5, 5, 5]]
