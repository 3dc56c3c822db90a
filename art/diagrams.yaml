# What the rules cards' diagrams are made of, besides the discs. Marks are drawn about their middles.
version: 1

colours:
  diagram-line: "#905828"
  diagram-river: "#80b8a8"
  diagram-arrow: ["#f8f8e0", "#2060c8"]

parts:
  diagram-board: [{rect: 0 0 96 96, ink: maple.4}]
  diagram-table: [{rect: 0 0 96 96, ink: cloth.4}]
  diagram-frame:
    - {line: M0 0 H95 V95 H0 Z, ink: disc-black.0}
    - {line: M1 1 H94 V94 H1 Z, ink: diagram-line}
  diagram-ring: [{oval: 0 0 5.2, width: 2.3, ink: gold.2, edge: diagram-line}]
  diagram-rim: [{oval: 0 0.5 9.6 10, width: 2.2, ink: gold.2, edge: diagram-line}]
  diagram-cross: [{line: M-4 -4 L4 4 M4 -4 L-4 4, width: 2.8, ink: mark-red, edge: mark-black}]
  diagram-beats: [{pixels: [oo, .oo, ..oo, ...oo, ..oo, .oo, oo], ink: gold.2, at: -2.5 -3.5}]
  diagram-plus: [{pixels: [..oo, ..oo, oooooo, oooooo, ..oo, ..oo], ink: gold.2, at: -2.5 -2.5}]
  diagram-equals: [{pixels: [oooooo, oooooo, ., oooooo, oooooo], ink: gold.2, at: -2.5 -2.5}]
