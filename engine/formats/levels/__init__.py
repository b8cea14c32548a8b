"""Reading, checking and writing level files."""
