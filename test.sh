#!/usr/bin/env bash
# Runs every test. On Debian or Ubuntu it first installs what the machine lacks.
# Arguments go to `cargo test`.
set -euo pipefail
cd "$(dirname "$0")"
source .ci/install.sh

if [ "$(uname)" = Linux ]; then
    command -v cc >/dev/null || install_packages "a linker" build-essential
    [ -e /usr/share/unicode/BidiCharacterTest.txt ] || install_packages "Unicode's test files" unicode-data
    if [ ! -e /usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf ] || [ ! -e /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf ] ||
        [ ! -e /usr/share/locale/hi/LC_MESSAGES/glib20.mo ] || [ ! -e /usr/share/locale/hi/LC_MESSAGES/iso_3166-1.mo ]; then
        install_packages "fonts and translations in many scripts" fonts-noto-core fonts-noto-color-emoji libglib2.0-data iso-codes
    fi
    # The GPU tests run on both Vulkan and GL, and fail where either has no adapter.
    if ! has_library libvulkan.so.1 || ! has_library libEGL_mesa.so.0 || ! compgen -G '/usr/share/vulkan/icd.d/lvp*' >/dev/null; then
        install_packages "Mesa's software drivers, so that the GPU tests have an adapter" \
            libvulkan1 mesa-vulkan-drivers libegl1 libegl-mesa0 libgl1-mesa-dri
    fi
fi

cargo test --workspace --locked "$@"
