# What your assembly counts on, so that `xqpack check` can tell where each string shows. docs/screens.md has the words.
version: 1

screens:
  title:
    boxes:
      title-name: {shows: title-name}
      language-name: {shows: language-name}
      title-prompt: {shows: title-start}
