name: Journey
description: Six caves down from the old well and up again, each with one thing to learn.
