packages:
  - packages/*
onlyBuiltDependencies:
  - better-sqlite3
ignoredBuiltDependencies:
  - esbuild
  - protobufjs
overrides:
  # The sharp that @xenova/transformers asks for downloads a binary while installing. memlab reads no images.
  sharp: 0.35.6
