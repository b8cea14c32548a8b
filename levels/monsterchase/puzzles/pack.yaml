name: Puzzles
description: Every die is known from the start, and there is just one way to win.
