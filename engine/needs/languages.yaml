# What the list of languages asks of the content.
version: 1

screens:
  languages:
    boxes:
      language-name: {places: [2, 26], window: menu, before: pointer, inks: chosen, shows: language-name}
    figures:
      earlier: {size: [12, 12], sprite: arrow-up, sway: up}
      later: {size: [12, 12], sprite: arrow-down, sway: down}
