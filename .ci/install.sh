# Shared by the scripts that install what they need. Source it.

has_library() {
    PATH="$PATH:/sbin:/usr/sbin" ldconfig -p | grep -F "$1" >/dev/null
}

# install_packages WHAT PACKAGE...
install_packages() {
    local what=$1 as_root=()
    shift
    if ! command -v apt-get >/dev/null; then
        echo "Missing: $what. On Debian the packages are: $*" >&2
        return
    fi
    echo "Installing $what: $*" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
