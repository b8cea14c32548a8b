"""What a board is drawn with: camera, tile map, pieces, dice and flourishes."""
