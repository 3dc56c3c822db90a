# For all right-to-left languages: the backdrops that have to turn round with their screens.
version: 1
language: rtl

pictures:
  ladder:
    draw: [{use: ladder-view, at: 256 0, scale: -1 1}]
