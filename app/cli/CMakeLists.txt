add_executable(annealscope-cli commands.cpp console.cpp main.cpp)
target_link_libraries(annealscope-cli PRIVATE annealscope_io)
