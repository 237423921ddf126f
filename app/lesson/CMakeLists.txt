annealscope_add_layer(lesson
    lesson.cpp
    lesson_panel.cpp
    model_steps.cpp
    sampling_steps.cpp
    step.cpp
)
target_link_libraries(annealscope_lesson PUBLIC annealscope_views)
