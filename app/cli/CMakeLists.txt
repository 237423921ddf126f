add_executable(annealscope-cli commands.cpp console.cpp main.cpp)
target_link_libraries(annealscope-cli PRIVATE annealscope_io)
set_target_properties(annealscope-cli PROPERTIES UNITY_BUILD ON)
