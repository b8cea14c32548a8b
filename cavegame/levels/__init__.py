"""Checking, generating and printing caves."""
