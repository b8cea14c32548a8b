"""The Descent: five caves, one below the other, with one pool of tokens and one haul of gems."""
