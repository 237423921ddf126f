# CaDiCaL ships no CMake package. This looks for it on the machine that builds, or that uses the installed core.
find_library(CADICAL_LIBRARY cadical)
find_path(CADICAL_INCLUDE_DIR cadical.hpp)
if(CADICAL_LIBRARY AND CADICAL_INCLUDE_DIR AND NOT TARGET AnnealScope::cadical)
    add_library(AnnealScope::cadical UNKNOWN IMPORTED GLOBAL)
    set_target_properties(AnnealScope::cadical PROPERTIES
        IMPORTED_LOCATION ${CADICAL_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR}
        INTERFACE_LINK_LIBRARIES $<$<PLATFORM_ID:Windows>:psapi>)
endif()
