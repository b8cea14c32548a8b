"""Synthesises every effect and music loop in assets/sounds. Run `python -m tools.sounds` from the checkout.

Read it from the bottom up: `synth` has the signal tools, `instruments` and `creatures` turn them into things
that sound, the recipe modules (`interface`, `forest`, `textures`, `cave`, `abilities`, `music`) arrange
those, and `master` levels and encodes the result. Whatever has a pitch is in or near D minor, so that the
effects agree with the music under them.
"""
