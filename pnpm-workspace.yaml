packages:
  - .
  - packages/*
  - apps/*
  - docs

allowBuilds:
  esbuild: false
  nx: false
