version: 1
inks:
  white: {paper: "#000000", plain: "#f8f8f8", emphasis: "#f8d058", icon: "#90e0d8"}
boxes:
  language-name: {size: [96, 19]}
  sign: {size: [160, 19]}
  speech: {size: [208, 57]}
screens:
  map:
    boxes:
      sign: [16, 24]
      language-name: [144, 64]
      speech: [24, 144]
