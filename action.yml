name: pregen
description: Checks that pregen's committed output is up to date, and shows what a pull request changes in the cluster.
branding:
  icon: check-square
  color: blue
inputs:
  working-directory:
    description: Where pregen runs. It uses the pregen.yaml of that folder, or the nearest one above it.
    default: .
  args:
    description: More arguments for render, diff and audit, one on each line.
    default: ""
  base:
    description: The commit or branch to compare with; by default, what the pull request builds on. If it is empty, the summary shows what a render would change.
    default: ${{ github.event.pull_request.base.sha }}
  check:
    description: Whether to fail when the committed output is out of date. Say false if no output is committed.
    default: "true"
  pregen:
    description: An installed pregen. If it is empty, the action builds its own source, with JDK 17 or later and Maven.
    default: ""
outputs:
  changed:
    description: true if the diff shows a difference, and false if not. It is empty if the diff failed.
    value: ${{ steps.check.outputs.changed }}
  diff-file:
    description: The path of the Markdown diff, for a comment. It is empty if the diff failed.
    value: ${{ steps.check.outputs.diff-file }}
runs:
  using: composite
  steps:
  - id: check
    shell: bash
    working-directory: ${{ inputs.working-directory }}
    # Inputs travel in the environment, so that they never become part of a script.
    env:
      INPUT_ARGS: ${{ inputs.args }}
      INPUT_BASE: ${{ inputs.base }}
      INPUT_CHECK: ${{ inputs.check }}
      INPUT_PREGEN: ${{ inputs.pregen }}
      OWN_BASE: ${{ inputs.base != github.event.pull_request.base.sha }}
      PULL_HEAD: ${{ github.event.pull_request.head.sha }}
    run: bash "$GITHUB_ACTION_PATH/integrations/github/check"
