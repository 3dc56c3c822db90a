# docs/strings.md explains each setting.
version: 1
name: Tiếng Việt
order: 5
fonts: [galmuri, cubic]
line-height: 19  # Ấ rises 17 px, and ệ hangs 2 px below the baseline.
ascent: 15
descent: 4
# Names, sounds and forms that the spelling dictionary lacks.
words: [bíp, Dọa, hủy, Hứ, khỏe, Oáp, TCN, tùy, Xóa, Yê, Ừm]
