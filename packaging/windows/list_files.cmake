# cmake -DFOLDER=... -DOUT=... -P list_files.cmake
# Writes the uninstaller's commands for what the folder holds. Each file goes by its name and each folder only if it is
# then empty, so whatever the user has saved among them stays.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${FOLDER} ${FOLDER}/*)
list(SORT entries ORDER DESCENDING) # a folder after its contents
set(commands "")
foreach(entry IN LISTS entries)
    string(REPLACE / "\\" name "${entry}")
    if(IS_DIRECTORY ${FOLDER}/${entry})
        string(APPEND commands "RMDir \"$INSTDIR\\${name}\"\n")
    else()
        string(APPEND commands "Delete \"$INSTDIR\\${name}\"\n")
    endif()
endforeach()
file(WRITE ${OUT} "${commands}")
