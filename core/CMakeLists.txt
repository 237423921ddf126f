find_package(Threads REQUIRED)
include(highway.cmake)
include(solvers.cmake)
if(NOT (has_cadical AND has_glpk) AND (ANNEALSCOPE_APP OR ANNEALSCOPE_TESTS))
    message(FATAL_ERROR "The exact check needs CaDiCaL and GLPK. Only the core alone builds without it.")
endif()

# Eigen is only headers, so a cross build takes the host's.
find_path(EIGEN_INCLUDE_DIR Eigen/Eigenvalues PATH_SUFFIXES eigen3 PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
if(NOT EIGEN_INCLUDE_DIR AND (ANNEALSCOPE_APP OR ANNEALSCOPE_TESTS))
    message(FATAL_ERROR "The quantum spectrum needs Eigen. Only the core alone builds without it.")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS annealscope/*.cpp)
set(with_cadical annealscope/kinds/sudoku/sat_check.cpp annealscope/proof/clause_solver.cpp)
set(with_glpk annealscope/proof/linear_solver.cpp annealscope/proof/decision.cpp annealscope/run/exact_check.cpp
    annealscope/proof/verification.cpp annealscope/proof/lowest_state.cpp annealscope/proof/discrepancy_by_table.cpp
    annealscope/proof/discrepancy_by_solver.cpp annealscope/proof/discrepancy_by_comparison.cpp)
foreach(solver IN ITEMS cadical glpk)
    list(TRANSFORM with_${solver} PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    if(NOT has_${solver})
        list(REMOVE_ITEM sources ${with_${solver}})
    endif()
endforeach()
if(NOT EIGEN_INCLUDE_DIR)
    list(FILTER sources EXCLUDE REGEX /annealscope/quantum/spectrum)
endif()
add_library(annealscope_core STATIC ${sources} front/front.cpp)
# Highway includes the first once for each instruction set. The second are objects of their own, so that
# a program that never calls them links without the solvers. The third has Eigen's slow headers. The fourth has names of
# its own for some of the core's.
set_source_files_properties(annealscope/sampling/fast/batch.cpp ${with_cadical} ${with_glpk}
    annealscope/quantum/spectrum.cpp front/front.cpp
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
# MinGW's usual semaphore can miss its wake-up. A stop_callback waits on one, so a worker that was stopped could hang.
if(MINGW)
    target_compile_definitions(annealscope_core PUBLIC _GLIBCXX_USE_POSIX_SEMAPHORE=1)
endif()
target_include_directories(annealscope_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
if(EIGEN_INCLUDE_DIR)
    target_include_directories(annealscope_core SYSTEM PRIVATE ${EIGEN_INCLUDE_DIR})
endif()
target_link_libraries(annealscope_core PUBLIC Threads::Threads
    PRIVATE ${highway} $<BUILD_INTERFACE:annealscope_solvers>)
add_library(AnnealScope::core ALIAS annealscope_core)
