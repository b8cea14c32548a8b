"""The pages on the way into a cave."""
