annealscope_add_layer(model)
target_link_libraries(annealscope_model PUBLIC annealscope_io Qt6::Gui)
