name: gate

on:
  pull_request:

permissions:
  contents: read

jobs:
  compare:
    name: ${{ matrix.operation }}
    strategy:
      fail-fast: false
      matrix:
        operation: [Oaep.encrypt, Oaep.decrypt, Pss.sign, Pss.verify]
        bits: ["1024,2048,3072,4096"]
        include:
          # Larger keys take too long to make for one job.
          - operation: KeyGeneration.keygen
            bits: "2048"
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B -ntp -q -DskipTests package
      # HEAD is the pull request merged into its target, and HEAD^ the target.
      - name: Compare with the target branch
        env:
          OPERATION: ${{ matrix.operation }}
          BITS: ${{ matrix.bits }}
        run: >-
          scripts/compare-revisions.sh HEAD^ HEAD --suite rsa --only "$OPERATION" --bits "$BITS"
          --budget 6m --out results/gate --junit results/gate/junit.xml --format md
          >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: gate-${{ matrix.operation }}
          path: results/gate
