add_executable(countertop-cli
    cli/main.cpp cli/control.cpp cli/diff_command.cpp cli/export_command.cpp cli/import_command.cpp
    cli/plot_export.cpp cli/record_command.cpp cli/selection_options.cpp cli/setup_commands.cpp cli/symbols_command.cpp)
target_link_libraries(countertop-cli PRIVATE engine_capture engine_formats engine_helper CLI11::CLI11)
set_target_properties(countertop-cli PROPERTIES UNITY_BUILD ON)
set_source_files_properties(cli/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
install(TARGETS countertop-cli)

if(COUNTERTOP_WINDOW)
    add_executable(countertop window/main.cpp)
    target_link_libraries(countertop PRIVATE ui)
    install(TARGETS countertop)

    add_executable(countertop-demo demo/main.cpp)
    target_link_libraries(countertop-demo PRIVATE project_settings Threads::Threads)
    target_compile_options(countertop-demo PRIVATE -O1 -g -fno-optimize-sibling-calls)
    if(COUNTERTOP_PACKAGED) # Its source is installed with it, for the Source page.
        set(demo_folder ${CMAKE_INSTALL_FULL_DATADIR}/countertop/demo)
        target_compile_options(countertop-demo PRIVATE -fdebug-prefix-map=${CMAKE_CURRENT_SOURCE_DIR}/demo=${demo_folder})
        install(FILES demo/main.cpp DESTINATION ${demo_folder})
    endif()
    install(TARGETS countertop-demo DESTINATION ${COUNTERTOP_LIBEXEC})
endif()
