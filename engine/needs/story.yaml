# What the story asks of the content.
version: 1

screens:
  chapters:
    boxes:
      card-title: {shows: chapter/title}
      chapter-number: {shows: [story-chapter, story-epilogue]}
      chapter-level: {shows: [list/story-levels, list/story-kinds, story-no-level]}
    figures:
      hero: {size: [48, 48], portrait: red-soldier, face: happy}
      opponent: {size: [48, 48], portrait: black-soldier, mirrored: true}
      earlier: {size: [10, 16], sprite: arrow-left, sway: left}
      later: {size: [10, 16], sprite: arrow-right, sway: right}
      trail: {size: [112, 16], sprite: [star, tick, lock, icon-story], pitch: 16}

  curtain-call:
    boxes:
      card-title: {shows: story-the-end}

lists:
  story-levels: {meanings: [easy, normal, hard]}
  story-kinds: {meanings: [tale, puzzle, lesson]}
  story-resume: {meanings: [carry-on, start-anew]}
  story-again: {meanings: [play, rest]}
  story-skip: {meanings: [play, skip, rest]}
  story-names: {by-speaker: true}

arguments:
  chapter: {range: [1, 99], for: story-chapter}
  game: {values: [banqi, xiangqi, mahjong], more: true, for: [list/story-levels, score-game, match-replace]}
