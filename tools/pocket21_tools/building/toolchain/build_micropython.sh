#!/bin/bash
# Builds MicroPython for the Pico from Debian's source packages, on Debian 12 or 13.
#   build_micropython.sh install-compiler           system packages (2.5 GB); uses sudo unless root
#   build_micropython.sh fetch DIR VERSION [SUITE]  the source tree; an empty VERSION takes any
#   build_micropython.sh compile DIR OUT [MANIFEST] OUT/firmware.bin and .uf2; quick the second time
set -euo pipefail

PACKAGES=(bzip2 cmake gcc g++ make python3 xz-utils
  gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-newlib)

install_compiler() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install --yes --no-install-recommends "${PACKAGES[@]}"
}

# Debian 12 has no MicroPython, so a later suite's lists are read privately from the configured mirror.
private_apt() {
  apt-get -qq -o Dir::Etc::sourcelist="$PWD/apt/sources.list" -o Dir::Etc::sourceparts="$PWD/apt/parts" \
    -o Dir::State::lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt/cache" "$@"
}

download() {
  local mirror kind
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  [ -n "$mirror" ] || { echo "No Debian mirror is known. Run apt-get update first."; exit 1; }
  mkdir -p apt/{lists/partial,cache/archives/partial,parts}
  for kind in deb deb-src; do
    echo "$kind [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $1 main"
  done > apt/sources.list
  private_apt update
  private_apt source --download-only micropython mbedtls
  private_apt download pico-sdk-source tinyusb-source
}

unpack() {
  local deb
  compgen -G "micropython_$1*" > /dev/null || { echo "Debian has replaced MicroPython $1:" micropython_*.dsc; exit 1; }
  mkdir micropython
  tar xf micropython_"$1"*.orig.tar.*z -C micropython --strip-components=1
  tar xf mbedtls_*.orig.tar.*[z2] -C micropython/lib/mbedtls --strip-components=1
  for deb in *.deb; do dpkg -x "$deb" root; done
  rmdir micropython/lib/{pico-sdk,tinyusb}
  mv root/usr/src/{pico-sdk,tinyusb} micropython/lib/
  rm -r apt root ./*.deb ./*.tar.* ./*.dsc
  # Debian leaves out micropython-lib, none of which the game imports.
  touch micropython/lib/{micropython-lib,pico-sdk}/README.md
  sed -i '/^require(/d' micropython/ports/rp2/boards/manifest.py
  # Debian's SDK may be newer than the one that MicroPython was released with, and have one more library.
  if [ -d micropython/lib/pico-sdk/src/rp2_common/pico_platform_common ]; then
    sed -i 's/^    pico_platform$/& pico_platform_common/' micropython/ports/rp2/CMakeLists.txt
  fi
}

fetch() {
  mkdir -p "$1"
  cd "$1"
  download "${3:-trixie}"
  unpack "$2"
}

compile() {
  local out=$1 manifest=${2:-'$(PORT_DIR)/boards/manifest.py'}
  exec 9> lock
  flock 9
  # CMake remembers the manifest's path, and a frozen module is judged only by its file's age.
  printf 'include("%s")\n' "$manifest" > manifest.py
  rm -rf build/frozen_mpy build/frozen_content.c
  make -s -C micropython/mpy-cross -j"$(nproc)"
  # Debian's later SDK would choose picolibc, where MicroPython's releases use newlib.
  CMAKE_ARGS="-DPICO_NO_PICOTOOL=1 -DPICO_CLIB=newlib" make -s -C micropython/ports/rp2 -j"$(nproc)" \
    BOARD=RPI_PICO FROZEN_MANIFEST="$PWD/manifest.py" BUILD="$PWD/build"
  cp build/firmware.bin "$out"
  python3 micropython/tools/uf2conv.py --convert --base 0x10000000 --family RP2040 \
    --output "$out/firmware.uf2" build/firmware.bin
}

case "$1" in
  install-compiler) install_compiler ;;
  fetch) fetch "${@:2}" ;;
  compile) cd "$2"; compile "$3" "${4:-}" ;;
esac
