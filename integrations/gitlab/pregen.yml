pregen:
  image:
    name: $PREGEN_IMAGE
    entrypoint: [""]
  rules:
  - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  script:
  - git config --global --add safe.directory "$CI_PROJECT_DIR"
  # A merged results pipeline builds on the target branch as it is now.
  - base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
  - pregen diff --base "$base" --format markdown --detailed-exit-code >pregen-diff.md || [ $? = 3 ]
  - pregen render --check
  artifacts:
    when: always
    expose_as: pregen diff
    paths: [pregen-diff.md]
