# shellcheck shell=bash disable=SC2154
# ./run test-with arm|conda|libcxx: the same tests, with another processor, Qt or standard library.

# test_in NAME [CMAKE OPTION...]. Only the core is optimised, which halves the time.
test_in() {
    local folder=$build/cross/$1
    cmake -S "$root" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0 \
        -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "${@:2}"
    cmake --build "$folder" --parallel "$(nproc)"
    ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure
}

# Debian's arm64 packages, unpacked beside the machine's own and not among them.
fetch_arm_libraries() {
    local apt=$cache/arm/apt package
    local private=(-o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "Dir::State::Lists=$apt/lists"
        -o "Dir::State::status=$apt/status" -o "Dir::Cache=$apt" -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=1)
    mkdir -p "$apt"/{lists,archives}/partial
    touch "$apt/status"
    apt-get "${private[@]}" update -qq
    apt-get "${private[@]}" install -qq --download-only --no-install-recommends qt6-base-dev libhwy-dev libcadical-dev \
        libglpk-dev
    # The cross compiler has its own headers of the C library. These may be of another update, and the two do not mix.
    rm -rf "$apt"/archives/libc6-dev_*.deb "$cache/arm/root"
    for package in "$apt"/archives/*.deb; do
        dpkg-deb --extract "$package" "$cache/arm/root"
    done
}

test_with_arm() {
    install_missing "${build_packages[@]}" g++-aarch64-linux-gnu qemu-user
    once fetch_arm_libraries
    local system=$cache/arm/root
    local libraries=$system/usr/lib/aarch64-linux-gnu:$system/lib/aarch64-linux-gnu
    # Under the emulator a test can take longer than the five minutes that Qt Test allows.
    export QTEST_FUNCTION_TIMEOUT=1200000
    test_in arm -DANNEALSCOPE_APP=OFF -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_FIND_ROOT_PATH="$system" \
        -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$libraries" \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
        -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-aarch64;-L;$system;-E;LD_LIBRARY_PATH=$libraries"
}

fetch_conda_libraries() {
    micromamba create --yes --quiet --prefix "$cache/conda/prefix" --channel conda-forge qt6-main cadical glpk libhwy giflib
}

test_with_conda() {
    prepare_static_build
    once fetch_conda_libraries
    local found=(-DCMAKE_PREFIX_PATH="$cache/conda/prefix")
    once build_libraries conda "${found[@]}" -DLIBRARIES=qcustomplot
    # Its Qt needs its own, newer libstdc++.
    test_in conda "${found[@]}" -DCMAKE_EXE_LINKER_FLAGS="-L$cache/conda/prefix/lib -Wl,-rpath,$cache/conda/prefix/lib"
}

test_with_libcxx() {
    prepare_static_build
    install_missing clang-19 libc++-19-dev libc++abi-19-dev
    local compiler=(-DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++)
    once build_libraries libcxx "${compiler[@]}" '-DLIBRARIES=cadical;qcustomplot'
    local adapters=$cache/libcxx/libadapters.a compile
    compile=(clang++-19 -std=c++20 -fPIC -isystem "/usr/include/$(gcc -dumpmachine)/qt6" -c)
    "${compile[@]}" -stdlib=libc++ -o "$adapters.o" "$root/tests/platforms/libcxx_adapters.cpp"
    "${compile[@]}" -stdlib=libc++ -o "$adapters.label.o" "$root/tests/platforms/libcxx_label_adapter.cpp"
    "${compile[@]}" -o "$adapters.bridge.o" "$root/tests/platforms/libstdcxx_bridge.cpp"
    ar rcs "$adapters" "$adapters"{,.label,.bridge}.o
    test_in libcxx "${compiler[@]}" -DCMAKE_PREFIX_PATH="$cache/libcxx/prefix" -DCMAKE_CXX_STANDARD_LIBRARIES="$adapters"
}
