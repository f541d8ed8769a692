configure_file(org.countertop.helper.policy.in org.countertop.helper.policy @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/org.countertop.helper.policy
        DESTINATION ${CMAKE_INSTALL_DATADIR}/polkit-1/actions)
