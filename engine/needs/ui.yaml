# What engine/ui/ asks of the content. docs/screens.md explains these files.
version: 1

figures:
  pointer: {size: [14, 16], sprite: pointer, sway: right, cursor: true}
  arrow-left: {size: [10, 16], sprite: arrow-left, sway: left, cursor: true}
  arrow-right: {size: [10, 16], sprite: arrow-right, sway: right, cursor: true}
  speaker: {size: [48, 48], portrait: red-advisor, face: happy}
  # These two stand in room that is there anyway: the corner of a box that pages, and the speaker's.
  page-arrow: {size: [10, 10], sprite: next-page}
  narrator: {size: [48, 48], sprite: icon-legend}

screens:
  question:
    boxes:
      question:
        window: pop-up
        before: speaker
        shows: [story-resume, story-again, story-skip, match-replace, erase-first, foreign-save, erase-second,
                welcome-experience, lesson-offer]
      answer:
        places: 3
        window: pop-up-menu
        before: pointer
        inks: chosen
        shows: [list/erase-answers, list/story-resume, list/story-again, list/story-skip, list/match-replace,
                list/foreign-save, list/erase-what, list/welcome-experience, list/lesson-offer]

  card:
    boxes:
      card-title: {shows: card/title}
      card-text: {pages: true, shows: card/text}
      card-hint: {shows: [card-hint, card-next]}
    figures:
      picture: {size: [96, 96], picture: []}
      dots: &dots {size: [152, 12], sprite: [dot, dot-current, arrow-left, arrow-right], pitch: 8}

  wide-card:
    boxes:
      card-title: {shows: wide-card/title}
      card-wide: {pages: true, shows: wide-card/text}
      card-hint: {shows: [card-hint, card-next]}
    figures:
      dots: *dots

  dialogue:
    moments: {story: {}, daily: {spare-tiles: 240}}
    boxes:
      card-title: {shows: {daily: daily-title}}
      piece-name: {window: pop-up, shows: [$speaker, character/name, list/story-names]}
      dialogue:
        window: pop-up
        before: speaker
        pages: true
        shows:
          story: [list/story-drawn, list/story-skipped, list/erased]
          daily: list/daily-$speaker
    figures:
      pieces: {when: daily, pieces: 28, pitch: 32, rows: [KAERHCP], at: [[20, 44]]}
      black-pieces: {when: daily, pieces: 28, pitch: 32, rows: [kaerhcp], at: [[20, 76]]}
