"""The window, input, widgets, drawing and sound that scenes are made of."""
