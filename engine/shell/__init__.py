"""The screens that every game gets."""
