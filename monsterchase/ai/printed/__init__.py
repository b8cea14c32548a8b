"""The coach for the printed game, where every monster is a stag and nothing can be won."""
