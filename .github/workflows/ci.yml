name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        debian: [12, 13]
    container: debian:${{ matrix.debian }}
    steps:
      - run: apt-get update -qq && apt-get install -qq -y make git ca-certificates
      - uses: actions/checkout@v7
      - run: .ci/run
      - run: make release-files
      - uses: actions/upload-artifact@v7
        with:
          name: pots-debian-${{ matrix.debian }}
          path: build/release/

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: pots-debian-12
      # The tarball's name carries the version, so a tag that disagrees with it fails here.
      - run: ls "pots-${GITHUB_REF_NAME#v}.tar.gz"
      # The release is there already if the tag was made on GitHub's page.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber pots-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
