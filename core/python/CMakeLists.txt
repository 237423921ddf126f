find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
nanobind_add_module(_core NB_STATIC NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN annealscope ${sources})
target_link_libraries(_core PRIVATE AnnealScope::core)
# Our warnings are not for nanobind's own sources.
get_target_property(libraries _core LINK_LIBRARIES)
list(FILTER libraries INCLUDE REGEX ^nanobind)
target_compile_options(${libraries} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
# A conda Python may bring an older libstdc++ than the compiler's. Hidden, this copy cannot clash with that one.
include(CheckLinkerFlag)
set(own_runtime -static-libstdc++ LINKER:--exclude-libs,ALL)
check_linker_flag(CXX "${own_runtime}" ANNEALSCOPE_HAS_STATIC_RUNTIME)
if(ANNEALSCOPE_HAS_STATIC_RUNTIME AND LINUX)
    target_link_options(_core PRIVATE ${own_runtime})
endif()
install(TARGETS _core LIBRARY DESTINATION annealscope)
