"""What makes a board unplayable, and what deserves a warning."""

from monsterchase.rules.tiles import check_level as check_level
