annealscope_add_library(model)
target_link_libraries(annealscope_model PUBLIC annealscope_io Qt6::Gui)
