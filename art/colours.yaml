# Ramps run from dark to light. Shadows lean to purple and lights to yellow.
version: 1

colours:
  ink: "#301828"
  white: "#f8f8f8"
  blush: "#f88878"
  drop: "#90d0f8"
  skin: ["#e09868", "#f8c898", "#f8e0b8"]
  red: ["#881828", "#d03030", "#f86848"]
  black: ["#283058", "#405890", "#7098d0"]
  gold: &gold ["#b06818", "#f0b030", "#f8e878"]
  silver: &silver ["#7888a8", "#b8c8e0", "#f8f8f8"]
  jade: ["#185040", "#288060", "#58b078"]
  wood: ["#704028", "#a86838", "#d8a060"]
  paper: ["#d0b080", "#e8d8a8", "#f8f0d8"]

  # By side, for names such as trim-$side.
  trim-red: *gold
  trim-black: *silver
