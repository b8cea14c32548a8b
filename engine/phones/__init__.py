"""Phones as controllers: a small web server that knows no game and no pygame."""
