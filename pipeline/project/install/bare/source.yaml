# Every text of the game. docs/strings.md explains the words, and docs/story.md those of a scene.

- id: title-name
  box: title-name
  text: "My Game"

- id: title-start
  box: title-prompt
  text: "Press <start/>"

- web: title
  text: "My Game"
  note: The title of the browser player's page.

- web: tagline
  text: "A walk with two friends"
  note: Under that.

- character: pip
  name: "Pip"
  about: A young fox, quick and curious.

- character: moss
  name: "Moss"
  about: A frog who takes things slowly.

- scene: hello
  backdrop: meadow
  lines:
    - speaker: pip
      face: happy
      text: "Good morning! What a <em>fine</em> day for a walk."
      enter: {pip: left, moss: right}
      hop: pip
    - speaker: moss
      text: "Where shall we go?"
      choice:
        - answer: "Up the hill"
          remember: hill
          lines:
            - speaker: moss
              face: surprised
              text: "All the way? My legs are short!"
              shake: moss
        - answer: "Down to the pond"
          lines:
            - speaker: moss
              face: happy
              text: "Lovely! I know every stone there."
              hop: moss
    - if: hill
      then:
        - speaker: pip
          face: happy
          text: "Then I will carry you."
    - text: "And off they went."
      leave: everyone
