# The screens, and where text goes on them (docs/screens.md). Sizes and places are in pixels.
version: 1

inks:
  paper: {paper: "#f8f8e8", plain: "#283048", emphasis: "#b83818", icon: "#106878"}
  chosen: {paper: "#f8f8e8", plain: "#b83818", emphasis: "#b83818", icon: "#106878"}
  dark: {paper: "#203850", plain: "#f8f8e8", emphasis: "#f8d058", icon: "#90e0d8"}
  gold: {paper: "#203850", plain: "#f8d058", emphasis: "#f8f8e8", icon: "#90e0d8"}

boxes:
  title-name: {size: [176, 24], align: center, valign: middle, ink: gold}
  title-prompt: {size: [128, 24], align: center, valign: middle, ink: dark}
  # The runtime shows these four.
  language-name: {size: [96, 19], align: center, valign: middle}
  speaker-name: {size: [72, 19], align: center, valign: middle, ink: chosen}
  dialogue: {size: [208, 57], pages: true}
  scene-answer: {size: [176, 19], valign: middle}

screens:
  title:
    backdrop: meadow
    boxes:
      title-name: [40, 32]
      language-name: [80, 149]
      title-prompt: [64, 176]
    inks:
      language-name: dark
    figures:
      previous: {sprite: arrow-left, size: [10, 16], sway: left, before: language-name, gap: 5}
      next: {sprite: arrow-right, size: [10, 16], sway: right, after: language-name, gap: 5}
      pip: {portrait: pip, face: happy, size: [48, 48], at: [76, 96]}
      moss: {portrait: moss, face: happy, size: [48, 48], mirrored: true, at: [132, 96]}
    windows:
      name: {style: dark, around: title-name}
      words: {style: dark, around: [language-name, title-prompt]}

  # A name takes at most 12×3 tiles at these places, so fourteen fit whatever their scripts.
  languages:
    backdrop: meadow
    mirror: none
    boxes:
      language-name: [[32, 12], [144, 12], [32, 36], [144, 36], [32, 60], [144, 60], [32, 84], [144, 84], [32, 108], [144, 108],
                      [32, 132], [144, 132], [32, 156], [144, 156]]
    figures:
      pointer: {before: language-name, gap: 1}
      earlier: {at: [110, 186]}
      later: {at: [134, 186]}
    windows:
      menu: {style: paper, around: language-name}

  # Each scene brings its own backdrop.
  scene:
    backdrop: meadow
    boxes:
      scene-answer: [[50, 13], [50, 35], [50, 56]]
      speaker-name: {either: [[12, 133], [56, 133], [92, 133], [128, 133], [172, 133]]}
      dialogue: [24, 152]
    figures:
      far-left: {at: [16, 80]}
      left: {at: [68, 80]}
      right: {at: [140, 80]}
      far-right: {at: [192, 80]}
      picture: {at: [80, 16]}
      pointer: {before: scene-answer, gap: 2}
    windows:
      answers: {style: paper, around: scene-answer}
      page: {style: paper, around: [speaker-name, dialogue]}
