# What the lists of lessons, small games and puzzles ask of the content. Their steps use each game's own screen.
version: 1

figures:
  mark: {size: [26, 16], sprite: [tick, ring]}

screens:
  lessons:
    boxes:
      card-title: {before: arrow-left, after: arrow-right, shows: [lessons-heading, lessons-other-heading, small-games-heading]}
      lesson-item: {places: [1, 16], before: mark, inks: chosen, shows: [lesson/title, small-game/title]}
      shelf-about: {window: pop-up, before: speaker, shows: [lesson/about, small-game/about]}

  puzzles:
    boxes:
      card-title: {before: arrow-left, after: arrow-right, shows: puzzles-heading}
      puzzle-item: {places: [1, 16], before: mark, inks: chosen, shows: puzzle/title}
      shelf-about: {window: pop-up, before: speaker, shows: puzzle-about}

lists:
  lesson-finished: {most: 1}
  lesson-offer: {meanings: [learn, play]}
  small-game-finished: {most: 1}
  round-rings: {most: 1}
  round-asleep: {most: 1}
  round-fewest: {most: 1}
  round-lost: {most: 1}
  puzzle-task: {most: 1}
  puzzle-checkmate: {most: 1}
  puzzle-stalemate: {most: 1}
  puzzle-escaped: {most: 1}

arguments:
  lesson: {range: [1, 9], for: lesson-number}
  steps: {range: [1, 99], for: lesson-progress}
  round: {range: [1, 9], for: round-number}
  rounds: {range: [1, 9], for: round-count}
  puzzle: {range: [1, 99], for: [puzzle-number, puzzle-about, list/puzzle-task]}
  mate: {range: [1, 3], for: [puzzle-moves-left, puzzle-about, list/puzzle-task]}
