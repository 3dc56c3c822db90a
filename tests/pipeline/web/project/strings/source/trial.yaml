# Strings for the tests of `xqpack serve`, which lay this folder over a copy of the project.

- box: title-name
  text: 試驗之一
  note: <img src=x onerror="document.title='markup ran'">

- box: title-name
  text: 試驗之二

- box: title-name
  text: 試驗之三

- box: title-name
  text: 試驗{piece}

- box: title-name
  text: 試驗之五
