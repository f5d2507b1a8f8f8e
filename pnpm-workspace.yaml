packages:
  - packages/*
onlyBuiltDependencies:
  # Version 13, which the tests on Node 22 use, comes built.
  - better-sqlite3@12.11.1
ignoredBuiltDependencies:
  - esbuild
  - protobufjs
overrides:
  # The sharp that @xenova/transformers asks for downloads a binary while installing. memlab reads no images.
  sharp: 0.35.6
