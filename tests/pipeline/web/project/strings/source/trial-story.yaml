# A scene and a deck for the tests of the story view.

- scene: trial
  backdrop: chapter-1
  lines:
    # About the first.
    - speaker: red-soldier  # The hero.
      text: 排練甲
    - 排練乙
    - speaker: red-horse
      face: happy
      text: 排練丙
      choice:
        - answer: 排練左
          remember: trial-left
          lines:
            # In a branch.
            - {speaker: red-horse, text: 排練丁}
        - answer: 排練右
    - if: trial-left
      then:
        - text: 排練戊

- deck: trial
  cards:
    # About the card.
    - title: 排練卡一
      text: 排練文一
    - title: 排練卡二
      text: 排練文二
