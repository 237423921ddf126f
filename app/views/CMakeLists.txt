find_package(QCustomPlotQt6 REQUIRED)

annealscope_add_library(views ../kinds/pictures.cpp)
target_link_libraries(annealscope_views PUBLIC annealscope_model Qt6::Widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
# Its header is slow to compile, so the one file that includes it stands alone.
set_source_files_properties(plots/plot.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
