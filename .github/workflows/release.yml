name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: The tag must be the game's version
        run: grep --fixed-strings --line-regexp "__version__ = \"${GITHUB_REF_NAME#v}\"" tek/__init__.py

  build:
    needs: version
    uses: ./.github/workflows/ci.yml

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Add the checksums
        run: sha256sum tek* >SHA256SUMS.txt
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          GUIDE: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/docs/installing.md
        run: |
          gh release create "$GITHUB_REF_NAME" tek* SHA256SUMS.txt --verify-tag --title "tek ${GITHUB_REF_NAME#v}" \
            --notes "[Which file to take, and how to install it]($GUIDE). Nothing is signed. The macOS apps are untried."
