"""What rules are made of. No pygame, no clock, no disk."""
