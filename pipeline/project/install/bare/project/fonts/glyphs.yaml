# Characters that a font lacks, put together from its other glyphs or drawn as rows of pixels. docs/fonts.md shows how.
version: 1
glyphs: []
