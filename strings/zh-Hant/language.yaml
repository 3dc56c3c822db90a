# docs/strings.md explains each setting.
version: 1
name: 繁體中文
fonts: [cubic, galmuri]
line-height: 16
ascent: 12
descent: 2
