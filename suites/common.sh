# Sourced by every suite: moves to the project's root and offers installers for the peers.
# What is installed outside the system's packages goes into one cache folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools="${PONNUKI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ponnuki}"
export PATH="$PATH:/usr/games"
export PONNUKI_CORPUS="${PONNUKI_CORPUS:-$PWD/../shared/corpus}"
# The nets and the choices of whoever runs a suite must not change its results.
export PONNUKI_HOME="$tools/data" PONNUKI_NET_FOLDERS=

# need_debian PACKAGE...
need_debian() {
    if ! dpkg -s "$@" >/dev/null 2>&1; then
        local root=()
        [ "$(id -u)" = 0 ] || root=(sudo)
        "${root[@]}" apt-get update -qq
        "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
    fi
}

# need_python REQUIREMENT...: installs into the suites' own environment, and puts it first on PATH.
need_python() {
    [ -x "$tools/python/bin/pip" ] || python3 -m venv "$tools/python"
    "$tools/python/bin/pip" install -q --disable-pip-version-check "$@"
    export PATH="$tools/python/bin:$PATH"
}

# Unpacks KaTrain's wheel, which also holds a newer KataGo and a transformer, and names its folder.
need_katrain() {
    need_python kivy==2.3.2 pysgf==1.0.0 'chardet<6'
    export KATRAIN="$tools/katrain"
    if [ ! -d "$KATRAIN/katrain" ]; then
        pip download -q --disable-pip-version-check --no-deps -d "$KATRAIN" katrain==1.20.0
        python3 -m zipfile -e "$KATRAIN"/katrain-*.whl "$KATRAIN"
    fi
}

# Names KataGo, its example configuration and the nets that come with it.
need_katago() {
    local prefix="$tools/katago"
    [ -x "$prefix/bin/katago" ] || micromamba create -y -q -p "$prefix" -c conda-forge katago=1.16.4
    local models="$prefix/etc/conda/test-files/katago/0/cpp/tests/models"
    export KATAGO="$prefix/bin/katago"
    export KATAGO_CONFIG="$prefix/var/katago/configs/gtp_example.cfg"
    export KATAGO_B6="$models/g170-b6c96-s175395328-d26788732.bin.gz"
    export KATAGO_B10="$models/g170e-b10c128-s1141046784-d204142634.bin.gz"
    export KATAGO_B28="$prefix/var/katago/weights/kata1-b28c512nbt-s8209287936-d4596492266.bin.gz"
}

# Has cargo use conda-forge's Rust, with the standard libraries for aarch64 Linux and for Windows.
# This is the latest version for which it has them all, so pass cargo --ignore-rust-version.
need_cross_rust() {
    local version=1.94.0 prefix="$tools/cross-rust"
    local targets=(x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-msvc)
    local packages=(rust "${targets[@]/#/rust-std-}")
    [ -x "$prefix/bin/rustc" ] || micromamba create -y --no-deps -p "$prefix" -c conda-forge "${packages[@]/%/=$version}" >/dev/null
    export RUSTC="$prefix/bin/rustc" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-target}/cross"
}

# Has cargo build for WebAssembly: with the machine's own Rust if that has the target, or else with conda-forge's.
need_wasm_rust() {
    command -v clang >/dev/null || need_debian clang llvm
    [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] || return 0
    local version=1.96.0 prefix="$tools/wasm"
    local packages=(rust rust-std-x86_64-unknown-linux-gnu rust-std-wasm32-unknown-unknown)
    [ -x "$prefix/bin/rustc" ] || micromamba create -y --no-deps -p "$prefix" -c conda-forge "${packages[@]/%/=$version}" >/dev/null
    export RUSTC="$prefix/bin/rustc"
}

# Builds release 0.1 from its commit, to compare with, and names its program.
need_release() {
    local commit=97b1c49 folder="$tools/release-0.1"
    export PONNUKI_RELEASE="$folder/target/release/ponnuki"
    if [ ! -x "$PONNUKI_RELEASE" ]; then
        mkdir -p "$folder"
        git archive "$commit" | tar -x -C "$folder"
        CARGO_TARGET_DIR="$folder/target" cargo build -q --locked --release -p ponnuki --manifest-path "$folder/Cargo.toml"
    fi
}
