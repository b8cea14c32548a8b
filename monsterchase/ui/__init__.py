"""The screens of Monster Chase."""
