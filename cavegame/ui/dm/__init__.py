"""Play with a human Dungeon Master, who alone may see the true cave."""
