"""What the level list and the editor share: previews, generating, playtesting and the player's files."""
