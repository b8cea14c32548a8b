"""The computer's teammates and Dungeon Master."""
