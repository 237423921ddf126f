# shellcheck shell=bash disable=SC2154
# ./run web [test [PYTEST OPTION...] | bench]
emscripten=$cache/emscripten
export EMSDK=$emscripten
# C++ exceptions and the longjmp of Qt's C libraries must be of one kind.
wasm_flags=(-DCMAKE_C_FLAGS="-pthread -sSUPPORT_LONGJMP=wasm"
    -DCMAKE_CXX_FLAGS="-pthread -sSUPPORT_LONGJMP=wasm -fwasm-exceptions -msimd128")

fetch_emscripten() {
    if ! command -v micromamba >/dev/null; then
        echo "The web page needs Emscripten from conda-forge. Install micromamba, and run this again." >&2
        return 1
    fi
    # Debian's has too old a libc++.
    micromamba create --yes --quiet --prefix "$emscripten" --channel conda-forge emscripten=3.1.58
    # Qt expects the layout of the emsdk.
    ln -sfn lib/emscripten-3.1.58 "$emscripten/emscripten"
    echo "EMSCRIPTEN_ROOT = emsdk_path + '/emscripten'" >"$emscripten/.emscripten"
}

build_web_qt() {
    build_qt web -DQT_QMAKE_TARGET_MKSPEC=wasm-emscripten -DFEATURE_thread=ON -DFEATURE_testlib=OFF -DFEATURE_gif=OFF "$@"
}

# Highway 1.0.3 looks bytes up one by one, for a fault that browsers mended in 2021. That is the fast engine's main step.
enable_byte_shuffles() {
    perl -0pi -e 's/#if 0(\n[^\n]*wasm_i8x16_swizzle)/#if 1$1/' "$cache/web/prefix/include/hwy/ops/wasm_128-inl.h"
}

# draw_figures SITE makes the pictures that a frame shows where it cannot run: those of the article, and of the chapter's puzzles.
draw_figures() {
    local query item out flags
    compile annealscope
    mkdir "$1/pictures"
    {
        sed -n 's/.* src="[.][/][?]\([^"]*\)".*/\1/p' "$1"/article*.html | sed 's/&amp;/\&/g'
        for item in {standard,unsat,multiple}-{en,ja}; do
            echo "example=${item%-*}&lang=${item#*-}&picture=pictures/$item.png"
        done
    } | while IFS='&' read -ra query; do
        flags=(--size 960x540)
        for item in "${query[@]}"; do
            case $item in
            example=*) flags+=("example:${item#*=}") ;;
            picture=*) out=$1/${item#*=} ;;
            figure=*) flags+=("--$item" --size 720x480) ;;
            run=1) ;;
            *) flags+=("--$item") ;;
            esac
        done
        QT_QPA_PLATFORM=offscreen "$build/bin/annealscope" "${flags[@]}" --screenshot "$out"
    done
}

build_web() {
    prepare_static_build
    once fetch_emscripten
    once build_web_qt "${wasm_flags[@]}"
    local target=(--toolchain "$cache/web/prefix/lib/cmake/Qt6/qt.toolchain.cmake" "${wasm_flags[@]}")
    once build_highway web "${target[@]}"
    once enable_byte_shuffles "${target[@]}"
    once build_libraries web "${target[@]}"

    local program=$build/cross/web site=$build/web version
    cmake -S "$root" -B "$program" -G Ninja "${target[@]}" -DCMAKE_BUILD_TYPE=MinSizeRel -DANNEALSCOPE_TESTS=OFF \
        -DANNEALSCOPE_BUNDLE="$cache/bundle"
    cmake --build "$program" --parallel "$(nproc)" --target annealscope source_archive

    rm -rf "$site"
    cp -r "$root/packaging/web/site" "$site"
    cp "$program"/bin/annealscope*.js "$root/resources/annealscope.svg" "$root/resources/NOTICES.txt" "$site"
    cp "$root/LICENSE" "$site/LICENSE.txt"
    collect_licences "$site/LIBRARIES.txt" "$emscripten"/emscripten/{LICENSE,system/lib/{libc/musl/COPYRIGHT,libcxx/LICENSE.TXT}}
    # The page unpacks it, as a plain server compresses nothing. Under the name .gz some would unpack it first.
    gzip --best --no-name <"$program/bin/annealscope.wasm" >"$site/annealscope.pack"
    version=$(cat "$site"/* | sha1sum | cut -c-12)
    sed -i "s/@VERSION@/$version/g; s/@BYTES@/$(stat -c %s "$site/annealscope.pack")/" "$site/index.html"
    cp "$program"/annealscope-*-source.tar.xz "$root"/docs/article*.html "$site"
    draw_figures "$site"
    echo "The site is in $site. To try it: python3 -m http.server --bind 127.0.0.1 --directory $site"
    case ${1-} in
    test) with_browsers -m pytest -p no:cacheprovider "$root/tests/platforms" "${@:2}" ;;
    bench) with_browsers "$root/tests/platforms/bench_web_page.py" ;;
    esac
}

fetch_browser_drivers() {
    python3 -m venv "$cache/drivers/python"
    "$cache/drivers/python/bin/pip" install --quiet selenium pytest dwave-samplers==1.8.0
    micromamba create --yes --quiet --prefix "$cache/drivers/firefox" --channel conda-forge geckodriver
}

# with_browsers PYTHON ARGUMENT...
with_browsers() {
    install_missing chromium chromium-driver firefox-esr libgl1-mesa-dri libegl1 python3-venv xvfb xauth
    once fetch_browser_drivers
    compile annealscope-cli
    PATH=$cache/drivers/firefox/bin:$PATH xvfb-run --auto-servernum --server-args='-screen 0 2800x1800x24' \
        "$cache/drivers/python/bin/python" "$@"
}
