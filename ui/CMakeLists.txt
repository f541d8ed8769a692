file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ui STATIC ${sources})
target_link_libraries(ui PUBLIC engine_capture engine_formats engine_helper Qt6::Widgets
                      PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
target_compile_definitions(ui PUBLIC QT_NO_CAST_FROM_ASCII)
target_precompile_headers(ui PRIVATE <QtWidgets> <fmt/format.h> <tl/expected.hpp> <ranges>)
use_moc(ui)

# Each folder is compiled as one file, which makes a clean build several times quicker.
set_target_properties(ui PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME area)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${area})
endforeach()
