# docs/strings.md explains each setting.
version: 1
name: 简体中文
order: 1
fonts:
  - {font: galmuri, only: "。，、！？：；"}  # These sit in the cell's corner; Cubic 11 centres them, as in Taiwan.
  - cubic
  - galmuri
line-height: 16
ascent: 12
descent: 2
