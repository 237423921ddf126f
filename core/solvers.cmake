# The solvers of the exact check, as the target annealscope_solvers. Neither ships a CMake package.
find_library(CADICAL_LIBRARY cadical)
find_path(CADICAL_INCLUDE_DIR cadical.hpp)
find_library(GLPK_LIBRARY glpk)
find_path(GLPK_INCLUDE_DIR glpk.h)

# A wheel cannot count on a shared library, so it builds GLPK's release if it is told where that is, or has no other.
if(ANNEALSCOPE_PYTHON AND (ANNEALSCOPE_GLPK_URL OR NOT GLPK_LIBRARY))
    set(ANNEALSCOPE_GLPK_URL https://ftp.gnu.org/gnu/glpk/glpk-5.0.tar.gz CACHE STRING "Where GLPK's release is, which may be a file")
    enable_language(C)
    include(FetchContent)
    FetchContent_Declare(glpk URL ${ANNEALSCOPE_GLPK_URL} DOWNLOAD_EXTRACT_TIMESTAMP ON
        URL_HASH SHA256=4a1013eebb50f728fc601bdd833b0b2870333c3b3e5a816eeba921d95bec6f15)
    FetchContent_MakeAvailable(glpk)
    include(glpk.cmake)
    add_glpk(annealscope_glpk ${glpk_SOURCE_DIR})
    set(GLPK_LIBRARY annealscope_glpk)
    set(GLPK_INCLUDE_DIR ${glpk_SOURCE_DIR}/src)
endif()

add_library(annealscope_solvers INTERFACE IMPORTED GLOBAL)
if(GLPK_LIBRARY AND GLPK_INCLUDE_DIR)
    set(has_glpk ON)
    target_include_directories(annealscope_solvers INTERFACE ${GLPK_INCLUDE_DIR})
    target_link_libraries(annealscope_solvers INTERFACE ${GLPK_LIBRARY})
endif()
# MSVC cannot build CaDiCaL, so a wheel may go without it. GLPK then takes the clauses too.
if(CADICAL_LIBRARY AND CADICAL_INCLUDE_DIR)
    set(has_cadical ON)
    target_include_directories(annealscope_solvers INTERFACE ${CADICAL_INCLUDE_DIR})
    target_link_libraries(annealscope_solvers INTERFACE ${CADICAL_LIBRARY} $<$<PLATFORM_ID:Windows>:psapi>)
    target_compile_definitions(annealscope_solvers INTERFACE ANNEALSCOPE_HAS_CADICAL)
endif()
