"""Drawing: the canvas, text, sprites and animation."""
