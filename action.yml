name: RSA Bench gate
description: Compares the JMH benchmarks of a pull request with those of its base, and fails if they got slower.

inputs:
  build:
    description: The shell command that builds a revision's self-contained JMH jar.
    default: mvn -B -q -DskipTests package
  jar:
    description: Where that command leaves the jar.
    default: target/benchmarks.jar
  options:
    description: Options for compare, separated by white space. They are never read by a shell.
    default: ""
  shard:
    description: This job's part of the work, such as 2/3.
    default: ""
  base:
    description: The revision to compare with. The default is a pull request's base, or the commit before a push.
    default: ""
  token:
    description: With this, one comment on the pull request is kept up to date. It needs to write to pull requests.
    default: ""
  artifact:
    description: The name of the artifact that keeps the report. A shard's number is added to it.
    default: rsa-bench

outputs:
  report:
    description: The folder with the report and the two runs.
    value: ${{ steps.compare.outputs.report }}

runs:
  using: composite
  steps:
    # Inputs go through the environment. Written into the script, they would be run as code.
    - id: compare
      shell: bash
      env:
        BUILD: ${{ inputs.build }}
        BUILT_JAR: ${{ inputs.jar }}
        OPTIONS: ${{ inputs.options }}
        SHARD: ${{ inputs.shard }}
        BASE: ${{ inputs.base }}
        TOKEN: ${{ inputs.token }}
        NAME: ${{ inputs.artifact }}
      run: '"$GITHUB_ACTION_PATH/scripts/action.sh"'
    - if: always() && steps.compare.outputs.report != ''
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}${{ steps.compare.outputs.suffix }}
        path: ${{ steps.compare.outputs.report }}
        if-no-files-found: ignore
