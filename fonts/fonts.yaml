# The fonts that a language's chain may name. docs/fonts.md says where the files are looked for.
version: 1
fonts:
  cubic:
    name: Cubic 11 v1.451
    file: Cubic_11.ttf
    sha256: a0a497da038cf228eed911cc43738b1e35ebb69ab24c125623eca5087da66c80
    url: https://raw.githubusercontent.com/ACh-K/Cubic-11/90bc0e197c4db0fc8c75fe30c2d82dea03da707e/fonts/ttf/Cubic_11.ttf
    size: 12
    offset: -2  # Its ideographs sit 2 px below Galmuri11's.
    substitute:  # A third party's copy of an older version, cut into WOFF2 slices.
      name: Cubic 11 v1.000
      npm: "@chinese-fonts/cubic@1.2.0"
      npm-sha256: 3fafbdb4f110fc8e787022d178098260919963d5c3f799673b58d0f8aa78e622
      npm-path: package/dist/Cubic
  galmuri:
    name: Galmuri11 2.403
    file: Galmuri11.ttf
    sha256: 2c709890595668f7bdb6df408420fda957dde0288e95b31a1cc17a2ab98b4b4f
    npm: galmuri@2.40.3
    npm-sha256: 7d6b2b8534d157dd5e4eb8e01145f7388c0383bed8a96f5ec719eaacf1f86816
    npm-path: package/dist/Galmuri11.ttf
    size: 12
  galmuri-condensed:
    name: Galmuri11 Condensed 2.403
    file: Galmuri11-Condensed.ttf
    sha256: 7b433b4a007c36dfb535fdea11de3e4f4c8b641ab591ed05d3bc0a4bbd75eb5f
    npm: galmuri@2.40.3
    npm-sha256: 7d6b2b8534d157dd5e4eb8e01145f7388c0383bed8a96f5ec719eaacf1f86816
    npm-path: package/dist/Galmuri11-Condensed.ttf
    size: 12
    narrow: true
