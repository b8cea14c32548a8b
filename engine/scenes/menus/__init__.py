"""The main menu, and the pages that it leads to."""
