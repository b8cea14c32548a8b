"""The command line. Only `play` and `edit` import pygame."""
