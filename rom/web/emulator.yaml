# The browser's emulator. It is fetched from npm by the first build, checked against these hashes, and never committed.
# `scripts` run in this order when the page loads; the page reads `files` by their names.
version: 1
packages:
  - npm: "@emulatorjs/emulatorjs@4.2.3"
    sha256: 8033a18a3398cae5efd7a4c12a633b10672435977290959633d671365b589639
    scripts:
      - data/src/emulator.js
      - data/src/storage.js
      - data/src/gamepad.js
      - data/src/GameManager.js
      - data/src/compression.js
    files:
      - data/compression/extract7z.js
      - LICENSE
  - npm: "@emulatorjs/core-snes9x@4.2.3"
    sha256: 0b8481c27fb929693e3c8fa3aa8773c173fa9e220c5a5b84bec234cf451a765b
    files:
      - snes9x-legacy-wasm.data
      - reports/snes9x.json
