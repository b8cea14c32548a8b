"""Odds, the coach, the review and the bots."""
