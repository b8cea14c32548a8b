"""The screens of the Cave Game."""
