# The editor's text field is CodeMirror. `xqpack serve` fetches it from npm once, and checks it against these hashes.
# Each package's first file is its module. index.html maps their names.
version: 1
packages:
  - npm: "@codemirror/commands@6.11.1"
    sha256: f477f46d8c00278e1b387baebd53bd6556fd5f3c7401ebe2a05543600fcbff0f
    files: [dist/index.js, LICENSE]
  - npm: "@codemirror/language@6.11.3"
    sha256: 0bf8eff4f39dada8b211a653c371b518ba591b19a23f2d79684b8a51f9ce01f5
    files: [dist/index.js, LICENSE]
  - npm: "@codemirror/state@6.7.6"
    sha256: 91d75acc955ceeaf86af9396c11cda7694fe6222aac8427fa033d89eff5ac839
    files: [dist/index.js, LICENSE]
  - npm: "@codemirror/view@6.43.15"
    sha256: f0d5921406f841d211fa0887aabf10626c47676bfc63a4abed2a4d207e27c5ac
    files: [dist/index.js, LICENSE]
  - npm: "@lezer/common@1.5.7"
    sha256: 86538f2eddc95599553ee04b6d61eb757a144d35f97a981c945e71ba02befe2f
    files: [dist/index.js, LICENSE]
  - npm: "@lezer/highlight@1.2.5"
    sha256: e349eec1ff4382439c1e6286ae937e0203a8349c5192e2e133863391775ac7ff
    files: [dist/index.js, LICENSE]
  - npm: "@marijn/find-cluster-break@1.0.4"
    sha256: 5d12b770b64d46632c84fcd18e1d4c09f195ed0f5dbc71f94a41f0af333eaeae
    files: [src/index.js, LICENSE]
  - npm: "crelt@1.0.7"
    sha256: 3542299c0278fdc26aceb2b13d31bffbcb89d7367706bbc457130e3fd103c03e
    files: [index.js, LICENSE]
  - npm: "style-mod@4.1.5"
    sha256: c4a44844213a141da55c51a2f81d701acdb9944465328b4a2a6b9626c6d9fc39
    files: [src/style-mod.js, LICENSE]
  - npm: "w3c-keyname@2.2.8"
    sha256: 05d21484026d1f2dd842c843181e391e66d60f1d5dff292d562c3f40302dab36
    files: [index.js, LICENSE]
