# shellcheck shell=bash
# The set-up that build.sh, test.sh and .ci/run share. Package names are Debian 12's.

build_packages=(
    g++ cmake ninja-build pkg-config
    libicu-dev libharfbuzz-dev libfreetype-dev libpng-dev libyaml-cpp-dev libfmt-dev nlohmann-json3-dev libcli11-dev
    libssl-dev libmimalloc-dev rapidjson-dev libtbb-dev libxxhash-dev liblz4-dev libgettextpo-dev libpugixml-dev
    libcpp-httplib-dev libcsv-dev libxlsxwriter-dev libminizip-dev libnuspell-dev libhyphen-dev robin-map-dev
    cc65 retroarch-dev libretro-bsnes-mercury-balanced libretro-bsnes-mercury-performance
    ca-certificates curl npm woff2 fontconfig
)
# For `lang add`, which copies a language's patterns into the project.
pattern_packages=(
    hyphen-af hyphen-be hyphen-bg hyphen-ca hyphen-cs hyphen-da hyphen-de hyphen-el hyphen-en-gb hyphen-en-us hyphen-es
    hyphen-fr hyphen-gl hyphen-hr hyphen-hu hyphen-id hyphen-is hyphen-it hyphen-lt hyphen-lv hyphen-mn hyphen-nl
    hyphen-no hyphen-pl hyphen-pt-br hyphen-pt-pt hyphen-ro hyphen-ru hyphen-sk hyphen-sl hyphen-sr hyphen-sv hyphen-uk
    hyphen-zu hyphen-as hyphen-bn hyphen-gu hyphen-hi hyphen-kn hyphen-ml hyphen-mr hyphen-or hyphen-pa hyphen-ta
    hyphen-te
)
test_packages=(
    catch2 clang libclang-rt-dev libgme-dev libretro-bsnes-mercury-accuracy fairy-stockfish
    fonts-unifont fonts-noto-core fonts-terminus pango1.0-tools gettext libharfbuzz-bin chromium firefox-esr dpkg-dev file strace git
    translate-toolkit libreoffice-calc hunspell-en-us hunspell-ko hunspell-vi
    python3-pyphen xfonts-terminus fonts-terminus-otb
)
# From version 22 on, clang-tidy leaves the system's headers alone, and takes less than half the time.
lint_packages=(git clang-format clang-22 clang-tidy-22 shellcheck)

is_installed() {
    # Node.js often comes from elsewhere, and Debian's would then clash with it.
    if [[ $1 == npm ]]; then
        command -v npm >/dev/null
    else
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
    fi
}

# install_packages build|test|lint...: installs what is missing of these lists, and says what.
install_packages() {
    local wanted=() missing=() as_root=() list package
    for list in "$@"; do
        case $list in
        build) wanted+=("${build_packages[@]}" "${pattern_packages[@]}") ;;
        test) wanted+=("${test_packages[@]}") ;;
        lint) wanted+=("${lint_packages[@]}") ;;
        esac
    done
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If the build stops, install your system's equivalents of: ${wanted[*]}"
        return
    fi
    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root. As root, run: apt-get install --no-install-recommends ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
        >/dev/null
}

# compile ON|OFF: builds the programs, with or without the tests.
compile() {
    local first_time=()
    # One unit a library builds several times as fast. A build folder that exists keeps its own settings.
    [[ -f build/CMakeCache.txt ]] || first_time=(-G Ninja -DCMAKE_UNITY_BUILD=ON)
    cmake -S . -B build --log-level=WARNING "${first_time[@]}" -DXQ_TESTS="$1"
    cmake --build build --parallel "$(nproc)"
}
