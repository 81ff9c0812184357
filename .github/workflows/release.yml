name: release
on:
  push:
    tags: ["v[0-9]*"]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  archive:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
    - uses: actions/checkout@v5
      with:
        persist-credentials: false
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: 17
    - run: .ci/release "$GITHUB_REF_NAME"
    - uses: actions/upload-artifact@v4
      with:
        name: release
        path: target/release/
        if-no-files-found: error

  # Each image is built on its own processor, because the build runs pregen to train the AOT cache.
  images:
    needs: archive
    strategy:
      matrix:
        include:
        - {arch: amd64, runner: ubuntu-24.04}
        - {arch: arm64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    permissions:
      contents: read
      packages: write
    env:
      ARCH: ${{ matrix.arch }}
    steps:
    - uses: actions/checkout@v5
      with:
        persist-credentials: false
    - name: Name the images
      run: |
        owner=ghcr.io/${GITHUB_REPOSITORY_OWNER,,} tag=${GITHUB_REF_NAME#v}-$ARCH
        printf '%s\n' "IMAGE=$owner/pregen:$tag" "TOOLS=$owner/pregen-tools:$tag" >>"$GITHUB_ENV"
    - name: Build both images, and run them
      run: |
        source_label=org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY
        docker build --label "$source_label" --tag "$IMAGE" .
        docker build --label "$source_label" --tag "$TOOLS" --target tools .
        for image in "$IMAGE" "$TOOLS"; do
          docker run --rm --network none --volume "$PWD:/source:ro" "$image" render kptfile-examples/quickstart
        done
        docker run --rm --entrypoint sh "$TOOLS" -c 'git version && kustomize version && helm version'
    - name: Push them
      env:
        TOKEN: ${{ github.token }}
      run: |
        docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
        docker push "$IMAGE"
        docker push "$TOOLS"

  publish:
    needs: images
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
    - uses: actions/download-artifact@v4
      with:
        name: release
        path: release
    - name: Give both processors one tag
      run: |
        docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
        for name in pregen pregen-tools; do
          tag=ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/$name:${GITHUB_REF_NAME#v}
          docker buildx imagetools create --tag "$tag" "$tag-amd64" "$tag-arm64"
        done
    - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
