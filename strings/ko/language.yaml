# docs/strings.md explains each setting.
version: 1
name: 한국어
order: 4
fonts: [galmuri, cubic]
line-height: 16
ascent: 12
descent: 2
breaking: words
