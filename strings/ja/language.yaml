# docs/strings.md explains each setting.
version: 1
name: 日本語
order: 3
fonts: [galmuri, cubic]
line-height: 16
ascent: 12
descent: 2
breaking: phrases
