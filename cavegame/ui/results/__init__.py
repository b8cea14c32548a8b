"""After a cave: the results, and the replay with the lights on."""
