"""The look of a level or a pack: its place, and photos of the maker's own."""
