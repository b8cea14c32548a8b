"""The board on screen: its place, its pieces, its dice, and what each event looks like."""
