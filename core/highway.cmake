# Sets `highway` to the target to link. A Python wheel cannot count on a shared library, so it takes only the headers
# of an installed Highway, and otherwise a pinned release.
if(NOT ANNEALSCOPE_PYTHON)
    find_package(hwy REQUIRED GLOBAL) # the tests choose among its targets
    set(highway hwy::hwy)
    return()
endif()

set(highway annealscope_highway)
if(NOT MSVC) # which has no way of its own to ask the processor
    find_package(hwy QUIET)
endif()
if(hwy_FOUND)
    add_library(annealscope_highway INTERFACE)
    target_include_directories(annealscope_highway SYSTEM
        INTERFACE $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
    target_compile_definitions(annealscope_highway INTERFACE ANNEALSCOPE_HIGHWAY_HEADERS_ONLY)
    return()
endif()

set(ANNEALSCOPE_HIGHWAY_URL https://github.com/google/highway/archive/refs/tags/1.0.3.tar.gz
    CACHE STRING "Where Highway's release is, which may be a file")
include(FetchContent)
# The subfolder has no CMakeLists.txt, which keeps Highway's own build out. Only its choice of a target is needed.
FetchContent_Declare(hwy URL ${ANNEALSCOPE_HIGHWAY_URL} SOURCE_SUBDIR hwy
    URL_HASH SHA256=566fc77315878473d9a6bd815f7de78c73734acdcb745c3dde8579560ac5440e)
FetchContent_MakeAvailable(hwy)
add_library(annealscope_highway STATIC ${hwy_SOURCE_DIR}/hwy/targets.cc ${hwy_SOURCE_DIR}/hwy/per_target.cc)
set_target_properties(annealscope_highway PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS "")
target_include_directories(annealscope_highway SYSTEM PUBLIC ${hwy_SOURCE_DIR})
