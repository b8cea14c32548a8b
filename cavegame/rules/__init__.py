"""The rules, as pure functions on the true state."""
