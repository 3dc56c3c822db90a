# The characters' names, keyed by the Chinese source. Machine-written.
小米: 小米
