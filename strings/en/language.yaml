# docs/strings.md explains each setting.
version: 1
name: English
order: 2
fonts:
  - {font: cubic, offset: -1}  # Puts its Latin letters on Galmuri11's baseline.
  - galmuri
line-height: 16
ascent: 12
descent: 3
# Names, sounds and forms that the spelling dictionary lacks.
words: [BCE, Chu, colour, dearie, Eep, favourite, Gaixia, gamepad, heh, Hm, Hmph, Hongmen, licence, Licences, Liu,
  neighbour, Pengcheng, Pfft, pitter, practise, practised, Qin, Xiang, Yaaawn, Yay, Yu, zzz]
