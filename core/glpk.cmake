# add_glpk(NAME SOURCE) builds GLPK from the folder of its release, as a static library that needs no other.
function(add_glpk name source)
    file(GLOB_RECURSE files ${source}/src/*.c)
    list(FILTER files EXCLUDE REGEX "/proxy/main[.]c$")
    set(folders . amd api bflib colamd draft env intopt minisat misc mpl npp proxy simplex zlib)
    list(TRANSFORM folders PREPEND ${source}/src/)
    add_library(${name} STATIC ${files})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON
        COMPILE_OPTIONS $<IF:$<BOOL:${MSVC}>,/w,-w>)
    target_include_directories(${name} PRIVATE ${folders})
    # Each thread needs an environment of its own, and an error leaves GLPK as a C++ exception.
    target_compile_definitions(${name} PRIVATE "TLS=$<IF:$<BOOL:${MSVC}>,__declspec(thread),_Thread_local>"
        $<IF:$<BOOL:${WIN32}>,__WOE__,HAVE_SYS_TIME_H$<SEMICOLON>HAVE_GETTIMEOFDAY>)
    if(NOT MSVC AND NOT EMSCRIPTEN)
        target_compile_options(${name} PRIVATE -fexceptions)
    endif()
endfunction()
