- id: pregen-check
  name: pregen output is up to date
  description: Fails when a render would change the committed output, or when a generated file has not been added.
  entry: integrations/pre-commit/check
  language: script
  pass_filenames: false
  # pre-commit does not count a deleted file as a change, and any file can be an input of a chart or a kustomization.
  always_run: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
