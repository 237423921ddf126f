find_package(Threads REQUIRED)
find_package(hwy REQUIRED GLOBAL) # the tests choose among its targets
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)

add_library(annealscope_core STATIC
    annealscope/anneal/book/book_chain.cpp
    annealscope/anneal/book/book_engine.cpp
    annealscope/anneal/book/rule_chain.cpp
    annealscope/anneal/engine.cpp
    annealscope/anneal/fast/batch.cpp
    annealscope/anneal/fast/fast_engine.cpp
    annealscope/anneal/fast/lane_model.cpp
    annealscope/anneal/fast/scalar_chain.cpp
    annealscope/anneal/schedule.cpp
    annealscope/anneal/sweep_statistics.cpp
    annealscope/encoding/encoding.cpp
    annealscope/encoding/penalties.cpp
    annealscope/encoding/rules.cpp
    annealscope/proof/exact_check.cpp
    annealscope/qubo/builder.cpp
    annealscope/qubo/fixing.cpp
    annealscope/qubo/qubo.cpp
    annealscope/run/problem.cpp
    annealscope/run/run.cpp
    annealscope/run/scan.cpp
    annealscope/run/score.cpp
    annealscope/run/search.cpp
    annealscope/run/settings.cpp
    annealscope/run/tally.cpp
    annealscope/run/timeline.cpp
    annealscope/sudoku/board.cpp
    annealscope/sudoku/text.cpp
    annealscope/sudoku/validator.cpp
)
set_target_properties(annealscope_core PROPERTIES UNITY_BUILD ON)
# Highway includes this file once for each instruction set.
set_source_files_properties(annealscope/anneal/fast/batch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(AnnealScope::core ALIAS annealscope_core)
target_compile_features(annealscope_core PUBLIC cxx_std_20)
target_include_directories(annealscope_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_include_directories(annealscope_core SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
target_link_libraries(annealscope_core PUBLIC Threads::Threads PRIVATE hwy::hwy ${CADICAL_LIBRARY})
