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
      # ACCP has one platform in each of its jars, under the same file names.
      - name: Build a jar for each of ACCP's platforms
        run: |
          mkdir target/release
          cp benchmarks.jar target/release
          for platform in linux-x86_64 linux-aarch_64 osx-x86_64 osx-aarch_64; do
            mvn -B -ntp package -Dmaven.test.skip=true "-Daccp.platform=$platform"
            mv benchmarks.jar "target/release/benchmarks-$platform.jar"
          done
          cd target/release
          for jar in *.jar; do
            sha256sum "$jar" > "$jar.sha256"
          done
      - name: Attach the jars and their checksums to the tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create --verify-tag --generate-notes "$GITHUB_REF_NAME" target/release/*
