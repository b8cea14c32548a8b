"""Listing, previewing, generating and playtesting levels."""
