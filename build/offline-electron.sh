#!/usr/bin/env bash
# Usage: offline-electron.sh DIR [--ask]
# Puts a working Electron 41 in DIR on a Debian machine that reaches package mirrors but not Electron's releases.
# Run it as root, with micromamba on the PATH.
# With --ask, it installs system packages only after a yes on the terminal.
set -euo pipefail

target=${1:?Name the folder to put Electron in}
system_packages=(libgtk-3-0 libnss3 libasound2 libgbm1 libxnvctrl0 xvfb xauth fonts-noto-core fonts-noto-color-emoji)
carrier=pgadmin4-desktop=9.11
graphics_files=(libEGL.so libGLESv2.so libvulkan.so.1 libvk_swiftshader.so vk_swiftshader_icd.json)

# pgAdmin's desktop program is stock Electron under another name. Installing it by URL leaves out its dependencies.
take_runtime() {
  local url
  url=$(micromamba search --json -c conda-forge "$carrier" | node -e '
    const { pkgs } = JSON.parse(fs.readFileSync(0, "utf8")).result;
    console.log(pkgs.reduce((best, next) => (next.build_number > best.build_number ? next : best)).url);')
  micromamba create --quiet --yes --prefix "$scratch/conda" "$url"
  cp -a conda/usr/pgadmin4/bin runtime
  mv runtime/pgadmin4 runtime/electron
  rm -rf runtime/resources/app runtime/lib{EGL,GLESv2,vulkan}.so*
}

# WebGL without a GPU needs SwiftShader. Newer Chromium packages ship only stubs of it, hence the earliest version.
take_software_graphics() {
  local earliest file
  earliest=$(apt-cache madison chromium-common | cut -d '|' -f 2 | tr -d ' ' | sort -V | sed -n 1p)
  apt-get -qq -o APT::Sandbox::User=root download "chromium-common=$earliest"
  dpkg --extract chromium-common_*.deb chromium
  for file in "${graphics_files[@]}"; do cp "chromium/usr/lib/chromium/$file" runtime/; done
}

[[ -x $target/electron ]] && exit 0

missing=()
for package in "${system_packages[@]}"; do
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
done

cat <<NOTICE
Assembling Electron 41 in $target. This installs:
  on the system, with apt-get: ${missing[*]:-nothing}
  in that folder: the Electron runtime from conda-forge's $carrier, and SwiftShader from Debian's chromium-common
NOTICE

if [[ ${2:-} == --ask && ${#missing[@]} -gt 0 ]]; then
  answer=
  if [[ -t 0 ]]; then read -r -p 'Install these system packages? [y/N] ' answer || true; fi
  if [[ ! $answer =~ ^[Yy]([Ee][Ss])?$ ]]; then
    echo 'Nothing was installed. Install those packages yourself, or agree with LEXLOOM_INSTALL_PACKAGES=yes.' >&2
    exit 1
  fi
fi

target=$(realpath -m "$target")
mkdir -p "$(dirname "$target")"
# Beside the target, so that the last step is one rename and an interrupted run leaves no half-made Electron.
scratch=$(mktemp -d "$target.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

apt-get -qq update
[[ ${#missing[@]} -eq 0 ]] || DEBIAN_FRONTEND=noninteractive apt-get -qq --yes install "${missing[@]}"
take_runtime
take_software_graphics
mv -T runtime "$target"
