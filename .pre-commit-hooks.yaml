- id: pregen-check
  name: pregen output is up to date
  description: Fails when a render of the tracked files would change the committed output.
  entry: integrations/pre-commit/check
  language: script
  pass_filenames: false
  # pre-commit does not count a deleted file as a change, and any file can be an input of a chart or a kustomization.
  always_run: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
