"""The big screen of a cave that is played on phones."""
