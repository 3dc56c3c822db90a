# Who speaks (docs/story.md). The pieces take their names from the glossary, and their portraits from art/ by their ids.

- character: red-soldier
  about: Bean, the hero. A small boy in a big hat, polite and brave.
  voice: voice-high

- character: black-soldier
  about: Sesame, his rival and friend. A cheeky boy.
  voice: voice-high

- character: red-general
  about: A jolly old man.
  voice: voice-low

- character: black-general
  about: A gruff old man with a soft heart.
  voice: voice-low

- character: red-advisor
  about: Formal and dry.
  voice: voice-string

- character: black-advisor
  about: An old scholar, fond of rules and figures.
  voice: voice-string

- character: red-elephant
  about: A grandmother.
  voice: voice-low

- character: black-elephant
  about: Slow, and always sleepy.
  voice: voice-low

- character: red-chariot
  about: Always in a hurry.
  voice: voice-wood

- character: black-chariot
  about: A guard of few words.
  voice: voice-wood

- character: red-horse
  about: A lively big sister.
  voice: voice-string

- character: black-horse
  about: A vain dancer.
  voice: voice-string

- character: red-cannon
  about: Loud, and loves company.
  voice: voice-wood

- character: black-cannon
  about: Shy, and stammers.

- character: millet
  name: {text: 小米, note: Named after a grain even smaller than a bean. Translate the name.}
  about: The newest recruit. A tiny, timid girl.
  voice: voice-tiny

# The ending's two, once the hat has changed heads.
- character: bareheaded-bean
  name: 小豆
  about: Bean, the hero, who has just given his big hat away.
  voice: voice-high

- character: millet-in-the-hat
  name: 小米
  about: Millet, under Bean's hat.
  voice: voice-tiny
