packages:
  - packages/*
  - scripts/sqlite-for-node
allowBuilds:
  # Version 13 comes built.
  better-sqlite3@12.11.1: true
  esbuild: false
  protobufjs: false
overrides:
  better-sqlite3: link:scripts/sqlite-for-node
  # The sharp that @xenova/transformers asks for downloads a binary while installing. memlab reads no images.
  sharp: 0.35.6
