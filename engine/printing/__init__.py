"""Levels and packs as one web page, to print and play at the table."""
