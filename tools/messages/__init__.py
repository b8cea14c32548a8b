"""Gathers the messages from the source, and keeps the catalogues in assets/languages in step with them."""
