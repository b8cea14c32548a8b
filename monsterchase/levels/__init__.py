"""Checking, generating, printing and sharing boards."""
