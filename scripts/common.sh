# Sourced by the other scripts: where the project is, what it needs, and how to get it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

game_packages=(g++ cmake ninja-build pkg-config libsdl2-dev libsdl2-net-dev libsdl2-mixer-dev libcli11-dev libfmt-dev
    libtomlplusplus-dev nlohmann-json3-dev libxxhash-dev libstb-dev libutfcpp-dev)
test_packages=(catch2 librapidcheck-dev iproute2 python3)
clang_packages=(clang-19 libclang-rt-19-dev)

is_installed() {
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

# Installs those of the packages that are missing. Without apt, it names them and lets the build try its luck.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "Broadside needs your system's versions of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing with apt: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build PRESET TARGET [CMAKE OPTION...]. It talks on standard error, which leaves standard output to the game.
build() {
    local preset=$1 target=$2
    shift 2
    (cd "$root" && cmake --preset "$preset" --log-level=WARNING "$@" >/dev/null &&
        cmake --build --preset "$preset" --parallel "$jobs" --target "$target") >&2
}
