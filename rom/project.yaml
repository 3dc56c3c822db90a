# The format of this project. A newer xqpack that needs another asks for `xqpack upgrade`, which rewrites this file.
version: 3
