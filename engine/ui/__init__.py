"""The window, input, widgets, drawing and sound that screens are made of."""
