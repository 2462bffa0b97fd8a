# Gates a WAD on GitHub Actions. Copy this to .github/workflows/ in a repository that has
# ticproof.toml and its goldens, and set the repository variable TICPROOF_URL to ticproof's git URL.
name: ticproof
on: [push, pull_request]
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates dpkg-dev file git
      - uses: mamba-org/setup-micromamba@v2
        with: {environment-name: tools, create-args: -c conda-forge gcc=16 cmake=4.4}
      - shell: bash -el {0}
        env:
          URL: ${{ vars.TICPROOF_URL }}
        run: |
          export CFLAGS=--sysroot=/  # so that this GCC takes Debian's libraries
          git clone --depth 1 "$URL" ticproof
          ticproof/ci/build -DBUILD_TESTING=OFF
          cpack --config ticproof/build/CPackConfig.cmake -B package
      - uses: actions/upload-artifact@v4
        with: {name: package, path: package/*.deb}

  check:
    needs: build
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: package}
      - run: apt-get update && apt-get install -y ./*.deb freedoom
      - run: ticproof check --shard ${{ matrix.shard }}/2 --json shard-${{ matrix.shard }}.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json

  report:
    needs: check
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/download-artifact@v4
        with: {merge-multiple: true}
      - run: apt-get update && apt-get install -y ./*.deb
      - run: ticproof merge shard-*.json --github --junit report/junit.xml --report report
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with: {name: report, path: report}
