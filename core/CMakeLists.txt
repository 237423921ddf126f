find_package(Threads REQUIRED)
find_package(hwy REQUIRED GLOBAL) # the tests choose among its targets
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS annealscope/*.cpp)
add_library(annealscope_core STATIC ${sources})
# Unoptimised, the chapter's run takes half a minute.
target_compile_options(annealscope_core PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<BOOL:${MSVC}>>>:-O2>)
# Highway includes this file once for each instruction set.
set_source_files_properties(annealscope/anneal/fast/batch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(AnnealScope::core ALIAS annealscope_core)
target_compile_features(annealscope_core PUBLIC cxx_std_20)
target_include_directories(annealscope_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_include_directories(annealscope_core SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
target_link_libraries(annealscope_core PUBLIC Threads::Threads PRIVATE hwy::hwy ${CADICAL_LIBRARY})
