find_package(Threads REQUIRED)
find_package(hwy REQUIRED GLOBAL) # the tests choose among its targets
include(cadical.cmake)
if(NOT TARGET AnnealScope::cadical AND (ANNEALSCOPE_APP OR ANNEALSCOPE_TESTS))
    message(FATAL_ERROR "The exact check needs CaDiCaL. Only the core alone builds without it.")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS annealscope/*.cpp)
if(NOT TARGET AnnealScope::cadical)
    list(FILTER sources EXCLUDE REGEX /annealscope/proof/)
endif()
add_library(annealscope_core STATIC ${sources})
# Highway includes the first once for each instruction set. The second is an object of its own, so that
# a program that never calls it links without CaDiCaL.
set_source_files_properties(annealscope/anneal/fast/batch.cpp annealscope/proof/exact_check.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Unoptimised, the chapter's run takes half a minute.
target_compile_options(annealscope_core PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
target_compile_features(annealscope_core PUBLIC cxx_std_20)
# Before version 20, libc++ keeps jthread and stop_token behind a flag.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version ANNEALSCOPE_USES_LIBCXX)
if(ANNEALSCOPE_USES_LIBCXX)
    target_compile_options(annealscope_core PUBLIC -fexperimental-library)
endif()
target_include_directories(annealscope_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(annealscope_core PUBLIC Threads::Threads
    PRIVATE hwy::hwy $<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:AnnealScope::cadical>>)
add_library(AnnealScope::core ALIAS annealscope_core)
