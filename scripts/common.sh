# shellcheck shell=bash
# What the scripts share: they run in the project's root and install what they need, saying so.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/lightbox
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

say() { printf '==> %s\n' "$*" >&2; }
die() { say "$@" && exit 1; }
have() { command -v "$1" >/dev/null; }

# Installs the Debian packages that are missing. Other Linux systems are told their names.
need_packages() {
    [[ $(uname) == Linux ]] || return 0
    if ! have apt-get; then
        say "This needs your system's counterparts of these Debian packages: $*"
        return
    fi
    local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        have sudo || die "As root, run: apt-get install ${missing[*]}"
        as_root=(sudo "${as_root[@]}")
    fi
    say "Installing ${missing[*]}"
    # One unreachable source fails the update, but need not fail the install.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

need_rust() {
    need_packages gcc libc6-dev
    have cargo && return
    need_packages ca-certificates curl
    say "Installing Rust with rustup"
    curl --proto '=https' -fsS https://sh.rustup.rs | sh -s -- -y --no-modify-path
}

# What the desktop game is built against and runs on. Mesa's drivers include a software renderer.
need_desktop() {
    need_packages pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
        libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers
    need_rust
}

# build_in_cache FOLDER: has cargo build in that folder of the cache.
build_in_cache() {
    export CARGO_TARGET_DIR=$cache/$1
    # Checkouts share the cache and cargo goes by file times, so it could take another checkout's build for this one's.
    touch build.rs
}

# use_conda FOLDER PROGRAM PACKAGE...: puts conda-forge packages, kept in the cache, first on PATH.
use_conda() {
    local prefix=$cache/$1 program=$2
    shift 2
    if [[ ! -x $prefix/bin/$program ]]; then
        have micromamba || die "This needs micromamba, to install $* from conda-forge."
        say "Installing $* in $prefix"
        micromamba create -q -y -p "$prefix" -c conda-forge "$@"
    fi
    PATH=$prefix/bin:$PATH
}

# A Rust with the WebAssembly target and its own source, and the tools that go with it.
use_conda_rust() {
    local version=1.96.0
    use_conda tools trunk "rust=$version" "rust-std-wasm32-unknown-unknown=$version" "rust-src=$version" \
        trunk binaryen actionlint
}

# Lets `-Zbuild-std` make the standard library for a target that has none here.
use_rust_source() {
    if have micromamba; then use_conda_rust; else rustup component add rust-src; fi
    export RUSTC_BOOTSTRAP=1
}

# The packages that check the page and drive the browser, and a Node.js new enough for them.
need_node_packages() {
    node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || use_conda node node nodejs
    npm ci --prefix tests/web --no-audit --no-fund
}

# The version of a package in Cargo.lock.
locked_version() {
    sed -n "/^name = \"$1\"\$/{n;s/version = \"\(.*\)\"/\1/p;}" Cargo.lock
}

# Ties the notices to the dependencies that they were written for.
lock_stamp() {
    echo "These notices are for the Cargo.lock with the checksum $(tr -d '\r' <Cargo.lock | cksum | cut -d ' ' -f 1)."
}
