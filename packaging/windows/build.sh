# shellcheck shell=bash disable=SC2154
# ./run windows
build_windows_qt() {
    # Debian's source lacks the header that tablets need. DirectWrite does not link without Direct2D.
    build_qt windows --toolchain "$root/packaging/windows/toolchain.cmake" -DQT_QMAKE_TARGET_MKSPEC=win32-g++ \
        -DINPUT_opengl=no -DFEATURE_tabletevent=OFF -DFEATURE_style_windowsvista=OFF -DFEATURE_direct2d=OFF \
        -DFEATURE_direct2d1_1=OFF -DFEATURE_directwrite=OFF -DFEATURE_directwrite3=OFF
}

# ./run windows [test [CTEST OPTION...]]
build_windows() {
    prepare_static_build
    install_missing g++-mingw-w64-x86-64-posix nsis
    once build_windows_qt
    local target=(--toolchain "$cache/windows/prefix/lib/cmake/Qt6/qt.toolchain.cmake"
        -DQT_CHAINLOAD_TOOLCHAIN_FILE="$cache/windows/toolchain.cmake")
    cp "$root/packaging/windows/toolchain.cmake" "$cache/windows"
    once build_highway windows "${target[@]}"
    once build_libraries windows "${target[@]}"

    local program=$build/cross/windows licences=$cache/windows/LIBRARIES.txt
    # The first has winpthreads.
    collect_licences "$licences" /usr/share/doc/{mingw-w64-common,gcc-mingw-w64-base}/copyright
    cmake -S "$root" -B "$program" -G Ninja "${target[@]}" -DANNEALSCOPE_BUNDLE="$cache/bundle" \
        -DANNEALSCOPE_LICENCES="$licences" -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
    if [[ ${1-} == test ]]; then
        install_missing wine wine64 xvfb xauth
        cmake --build "$program" --parallel "$(nproc)"
        # Wine hides variables that start with QT_, and passes these on in their place.
        export WINEQT_QPA_PLATFORM=offscreen WINEQT_FORCE_STDERR_LOGGING=1
        # With no screen Qt sees none of the system's fonts, and the bundled one lacks a few signs, such as the cross.
        export WINEQT_QPA_FONTDIR=/usr/share/fonts/truetype/dejavu
        export WINEPREFIX=$cache/wine WINEDEBUG=-all LC_ALL=C.UTF-8
        mkdir -p "$WINEPREFIX"
        # If a test started Wine's services they would keep its output open, and CTest would wait for them.
        trap 'wineserver --kill' EXIT
        xvfb-run --auto-servernum sh -c '{ wineserver --persistent && wineboot --init; } >/dev/null 2>&1 && "$@"' - \
            ctest --test-dir "$program" --parallel "$(nproc)" --output-on-failure "${@:2}"
        return
    fi
    cmake --build "$program" --parallel "$(nproc)" --target annealscope annealscope-cli
    rm -rf "$build/windows"
    cmake --build "$program" --target installer
    mkdir "$build/windows"
    cp "$program"/packages/AnnealScope-*.{zip,exe} "$build/windows"
    ls "$build"/windows/*
}
