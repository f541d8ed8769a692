cmake_minimum_required(VERSION 3.22)
project(Countertop VERSION 0.2.1 LANGUAGES C CXX)

option(COUNTERTOP_WINDOW "Build the window, which needs Qt" ON)
option(COUNTERTOP_TESTS "Build the tests and benchmarks" ON)
option(COUNTERTOP_PACKAGED "The sources will not be where it is installed" OFF)
option(COUNTERTOP_STRICT "Treat warnings as errors" OFF)
option(COUNTERTOP_LINT "Only write compile commands for clang-tidy, without generated code" OFF)
set(COUNTERTOP_SANITIZERS "" CACHE STRING "Such as address,undefined; the tests' workloads stay without")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
set(COUNTERTOP_LIBEXEC ${CMAKE_INSTALL_LIBEXECDIR}/countertop)

add_library(project_settings INTERFACE)
target_include_directories(project_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(project_settings INTERFACE COUNTERTOP_VERSION="${PROJECT_VERSION}")
target_compile_options(project_settings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wnon-virtual-dtor -Woverloaded-virtual
    -Wimplicit-fallthrough $<$<BOOL:${COUNTERTOP_STRICT}>:-Werror>
    # With optimisation, GCC 12 raises these two falsely inside std::string and std::optional.
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
if(COUNTERTOP_SANITIZERS)
    target_compile_options(project_settings INTERFACE -fsanitize=${COUNTERTOP_SANITIZERS} -fno-sanitize-recover=all -g1)
    target_compile_definitions(project_settings INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(project_settings INTERFACE -fsanitize=${COUNTERTOP_SANITIZERS})
endif()

add_subdirectory(engine)
if(COUNTERTOP_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(packaging)
install(FILES include/countertop.h TYPE INCLUDE)
if(COUNTERTOP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
