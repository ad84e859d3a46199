"""Shapes to pixels: fonts, sprites, and the patches that change between scenes."""
