# shellcheck shell=bash disable=SC2154
# What the builds for other platforms share. ./run reads this.
# Compilers, sources and libraries are kept outside the checkout, so that they are built once.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/annealscope
sources=$cache/sources
static_sources=(qt6-base qcustomplot highway cadical giflib glpk)

# once FUNCTION [ARGUMENT...] does the step unless it has been finished with this very text. Each step can be repeated,
# so a build that was interrupted goes on where it stood.
once() {
    local stamp
    stamp=$cache/done/$1-$({ declare -f "$1"; [[ $1 != *_qt ]] || declare -f build_qt; echo "${@:2}"; } | sha1sum | cut -c-12)
    [[ ! -e $stamp ]] || return 0
    mkdir -p "$cache/done"
    "$@"
    touch "$stamp"
}

# fetch_sources PACKAGE... gets Debian's signed sources from the machine's own mirror. The list is private, so this needs
# no root.
fetch_sources() {
    local apt=$cache/apt package
    local private=(-o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/none"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o APT::Sandbox::User="$(id -un)")
    mkdir -p "$apt"/{lists/partial,cache,none} "$sources"
    [[ $(apt-get indextargets) ]] || update_package_lists
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' 'Codename: bookworm' |
        sort -u >"$apt/sources.list"
    apt-get "${private[@]}" update -qq
    for package; do
        (cd "$apt" && apt-get "${private[@]}" source -qq --download-only --only-source "$package")
        rm -rf "${sources:?}/$package"
        # Debian patches GLPK to use the system's libraries, which a static build does not have.
        local options=()
        [[ $package != glpk ]] || options=(--skip-patches)
        dpkg-source --no-copy "${options[@]}" --extract "$apt/$package"_*.dsc "$sources/$package"
    done
}

# build_qt PLATFORM [CMAKE OPTION...] makes a static Qt with no more than the program uses. Debian's Qt lends its tools.
build_qt() {
    local unused=(network sql xml dbus concurrent vulkan jpeg ico graphicsview mdiarea dockwidget wizard calendarwidget
        colordialog fontdialog fontcombobox lcdnumber dial columnview undoview splashscreen printpreviewwidget
        textodfwriter textmarkdownwriter pkg_config)
    unused=("${unused[@]/%/=OFF}")
    cmake -S "$sources/qt6-base" -B "$cache/$1/qt" -G Ninja -DCMAKE_INSTALL_PREFIX="$cache/$1/prefix" \
        -DCMAKE_BUILD_TYPE=Release -DFEATURE_optimize_size=ON -DBUILD_SHARED_LIBS=OFF -DQT_BUILD_EXAMPLES=OFF \
        -DQT_BUILD_TESTS=OFF -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
        -DFEATURE_textmarkdownreader=ON "${unused[@]/#/-DFEATURE_}" "${@:2}"
    cmake --build "$cache/$1/qt" --parallel "$(nproc)"
    cmake --install "$cache/$1/qt" >/dev/null
}

# build_in FOLDER SOURCE PREFIX [CMAKE OPTION...]
build_in() {
    cmake -B "$1" -S "$2" -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$3" -DCMAKE_INSTALL_LIBDIR=lib "${@:4}"
    cmake --build "$1" --parallel "$(nproc)"
    cmake --install "$1" >/dev/null
}

# build_highway PLATFORM [CMAKE OPTION...]
build_highway() {
    build_in "$cache/$1/highway" "$sources/highway" "$cache/$1/prefix" -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF "${@:2}"
}

# build_libraries PLATFORM [CMAKE OPTION...]. CMake wants the same source folder each time, whichever the checkout.
build_libraries() {
    install -D -t "$cache/libraries" "$root/packaging/libraries/CMakeLists.txt" "$root/core/glpk.cmake"
    build_in "$cache/$1/libraries" "$cache/libraries" "$cache/$1/prefix" -DSOURCES="$sources" -ULIBRARIES "${@:2}"
}

# What a static build carries: Qt's own Japanese, and Noto cut down to the characters of Windows' Japanese code page,
# which users' names are nearly always written in, with Latin, Greek and the usual symbols.
make_bundle() {
    local weight bundle=$cache/bundle
    mkdir -p "$bundle"
    cp /usr/share/qt6/translations/qtbase_ja.qm "$bundle"
    python3 -c 'import sys; sys.stdout.buffer.write("".join(map(chr, range(0xFFF0))).encode("cp932", "ignore").decode("cp932").encode())' \
        >"$cache/japanese.txt"
    for weight in Regular Bold; do
        /usr/bin/python3 -m fontTools.subset "/usr/share/fonts/opentype/noto/NotoSansCJK-$weight.ttc" --font-number=0 \
            --text-file="$cache/japanese.txt" --unicodes=20-17F,370-3FF,2000-22FF,25A0-25FF,2713,3000-30FF \
            --layout-features=kern,tnum --no-hinting --desubroutinize --output-file="$bundle/NotoSansCJKjp-$weight.otf"
    done
}

# collect_licences OUT NOTICE... A static build holds these libraries and its compiler's own, so their notices go with it.
collect_licences() {
    local package
    for package in "$sources"/*; do
        dpkg-parsechangelog --file "$package/debian/changelog" | grep -E '^(Source|Version):'
        printf 'Its source is in Debian 12 under that name.\n\n'
        cat "$package/debian/copyright"
        printf '\n\n'
    done >"$1"
    tail -n +1 /usr/share/doc/{fonts-noto-cjk,libeigen3-dev}/copyright /usr/share/common-licenses/{Apache-2.0,LGPL-3,MPL-2.0} \
        "${@:2}" | sed "s|^==> $cache/|==> |" >>"$1"
}

# All that both static builds start from.
prepare_static_build() {
    install_missing "${build_packages[@]}" dpkg-dev perl python3-fonttools
    once fetch_sources "${static_sources[@]}"
    once make_bundle
}
