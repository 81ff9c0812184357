# Copy to .github/workflows/, and name the image as you pushed it.
name: generated
on: [push, pull_request]
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
    - uses: actions/checkout@v4
    - run: >-
        docker run --rm --network none -v "$PWD:/source:ro" localhost/pregen:0.2.0
        render --check
