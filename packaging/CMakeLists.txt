# The policy names the helper's path, and `cmake --install --prefix` may choose that as late as now.
set(policy org.countertop.helper.policy)
set(helper_folder ${CMAKE_INSTALL_FULL_LIBEXECDIR}/countertop)
configure_file(${policy}.in ${policy} @ONLY)
install(CODE "
    set(helper_folder \"${COUNTERTOP_LIBEXEC}\")
    cmake_path(ABSOLUTE_PATH helper_folder BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}/\" NORMALIZE)
    cmake_path(ABSOLUTE_PATH helper_folder)
    configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/${policy}.in\" \"${CMAKE_CURRENT_BINARY_DIR}/installed/${policy}\" @ONLY)")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/installed/${policy} DESTINATION ${CMAKE_INSTALL_DATADIR}/polkit-1/actions)

install(FILES countertop-cli.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME countertop-cli)
install(FILES countertop-cli.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _countertop-cli)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/countertop)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${manual})

if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT countertop-cli.1 DEPENDS countertop-cli manual.sh
                       COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual.sh $<TARGET_FILE:countertop-cli> >countertop-cli.1)
    add_custom_target(manual ALL DEPENDS countertop-cli.1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/countertop-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(COUNTERTOP_WINDOW)
    set(id org.countertop.Countertop)
    install(FILES countertop.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${id}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${id}.xml)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/${id}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
