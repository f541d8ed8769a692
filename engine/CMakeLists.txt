# A library of all the sources in the folder of that name. What follows the name is what it may use.
function(engine_library name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main.cpp$")
    add_library(engine_${name} STATIC ${sources})
    target_link_libraries(engine_${name} PUBLIC ${ARGN})
    # Each library is compiled as one file, which makes a clean build several times quicker.
    set_target_properties(engine_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# fmt as headers, so that the privileged helper loads no library for it.
engine_library(base project_settings fmt::fmt-header-only tl::expected Threads::Threads)
engine_library(kernel engine_base)
engine_library(helper engine_kernel)
engine_library(events engine_kernel ${PFM_LIBRARY} PkgConfig::muparser nlohmann_json::nlohmann_json)
engine_library(plan engine_events)
engine_library(symbols engine_kernel PkgConfig::libdw PkgConfig::libelf PkgConfig::liblzma PkgConfig::libdeflate
               PkgConfig::libzstd ${IBERTY_LIBRARY} tsl::robin_map)
engine_library(session engine_base PkgConfig::libzstd PkgConfig::libxxhash)
engine_library(analysis engine_session engine_events tsl::robin_map)
engine_library(naming engine_session engine_symbols ${CMAKE_DL_LIBS})
engine_library(ingest engine_naming engine_events)
engine_library(import engine_ingest ZLIB::ZLIB)
engine_library(source engine_naming engine_analysis PkgConfig::capstone)
engine_library(setup engine_ingest engine_plan)
engine_library(formats engine_setup engine_source engine_import)
engine_library(capture engine_setup engine_analysis)

target_include_directories(engine_session SYSTEM PUBLIC ${PROTOZERO_INCLUDE_DIR})
file(RELATIVE_PATH libexec_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/countertop)
target_compile_definitions(engine_helper PRIVATE COUNTERTOP_LIBEXEC_FROM_BIN="${libexec_from_bin}")
# So that the privileged program links its own half of the folder and nothing of the client's.
set_target_properties(engine_helper PROPERTIES UNITY_BUILD OFF)

add_executable(countertop-helper helper/main.cpp)
target_link_libraries(countertop-helper PRIVATE engine_helper PkgConfig::libcap)
target_link_options(countertop-helper PRIVATE -Wl,-z,relro,-z,now)
install(TARGETS countertop-helper DESTINATION ${COUNTERTOP_LIBEXEC})
