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
  - pregen diff --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA" --format markdown --detailed-exit-code >pregen-diff.md || [ $? = 3 ]
  - pregen render --check
  artifacts:
    when: always
    expose_as: pregen diff
    paths: [pregen-diff.md]
