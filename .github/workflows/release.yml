name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 17
      - run: mvn -B -ntp verify "-Dskipped.tags=browser"
      - run: sha256sum benchmarks.jar > benchmarks.jar.sha256
      - name: Attach the jar and its checksum to the tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create --verify-tag --generate-notes "$GITHUB_REF_NAME" benchmarks.jar benchmarks.jar.sha256
