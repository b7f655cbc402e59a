packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: false
  nx: false
