name: Journey
description: Twelve caves by lamplight. Each has one thing to teach you.
levels:
  - lamp-1-first-light.yaml
  - lamp-2-cold-breath.yaml
  - lamp-3-it-counts-its-steps.yaml
  - lamp-4-two-and-two.yaml
  - lamp-5-hold-your-breath.yaml
  - lamp-6-a-glimpse.yaml
  - 1-two-ways-round.yaml
  - 2-the-sleepers-door.yaml
  - 3-the-ladder.yaml
  - 4-the-geodes.yaml
  - 5-the-wheel.yaml
  - 6-the-long-way-up.yaml
