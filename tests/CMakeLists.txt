set(COUNTERTOP_GUEST_FOLDER "" CACHE PATH "Where ./dev has prepared the emulated guest; empty skips its tests")
find_package(GTest REQUIRED)

# The same program, built in the ways that an unwinder must cope with.
function(workload name)
    add_executable(${name} workloads/workload.c)
    target_compile_options(${name} PRIVATE -O2 -fno-optimize-sibling-calls -fomit-frame-pointer
        "$<$<NOT:$<BOOL:${COUNTERTOP_LINT}>>:-fno-ipa-cp;-fno-ipa-sra;-fno-ipa-icf>"
        -Wall -Wextra $<$<BOOL:${COUNTERTOP_STRICT}>:-Werror> ${ARGN})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_options(${name} PRIVATE -pthread ${ARGN})
    if(NOT name STREQUAL workload)
        set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    endif()
    set(workloads ${workloads} ${name} PARENT_SCOPE)
endfunction()
workload(workload -fuse-ld=bfd)
workload(workload-fixed -fno-pie -no-pie)
workload(workload-static -static)
workload(workload-stripped -s)
workload(workload-all-tables -fno-omit-frame-pointer)
workload(workload-debug-frame -g -fno-asynchronous-unwind-tables -fno-unwind-tables)
workload(workload-frame-pointers -fno-omit-frame-pointer -fno-asynchronous-unwind-tables -fno-unwind-tables)

# Tests build these themselves, in many ways. This is for the warnings and for clang-tidy.
add_library(built-by-tests OBJECT workloads/inlined.c workloads/changing_code.c workloads/same_pid.c
            workloads/interrupted.c workloads/templates.cpp)
target_compile_options(built-by-tests PRIVATE -O0 -Wall -Wextra $<$<BOOL:${COUNTERTOP_STRICT}>:-Werror>)

function(test_program name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
    # Tests are built far more often than their own speed matters.
    target_compile_options(${name} PRIVATE -O0)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

add_library(test_support STATIC support/addr2line.cpp support/support.cpp support/generated.cpp)
target_link_libraries(test_support PUBLIC engine_capture engine_formats engine_helper)
target_compile_options(test_support PRIVATE -O1)
set_target_properties(test_support PROPERTIES UNITY_BUILD ON)
add_dependencies(test_support ${workloads} countertop-cli countertop-helper)

test_program(kernel-tests kernel test_support GTest::gmock)
target_compile_definitions(test_support PRIVATE WORKLOAD_SOURCES="${CMAKE_CURRENT_SOURCE_DIR}/workloads")
target_compile_definitions(kernel-tests PRIVATE SOURCES="${PROJECT_SOURCE_DIR}")
if(CMAKE_CROSSCOMPILING)
    add_executable(stand-in-sudo workloads/stand_in_sudo.c)
    return()
endif()

find_package(rapidcheck REQUIRED)
test_program(unit-tests unit test_support GTest::gmock_main rapidcheck)
target_compile_definitions(unit-tests PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
                                              CORPUS="${PROJECT_SOURCE_DIR}/../shared/corpus")
add_test(NAME unit COMMAND unit-tests --gtest_brief=1)
set_tests_properties(unit PROPERTIES ENVIRONMENT "RC_PARAMS=seed=20270102")

set(guest_only "Guest*")
add_test(NAME kernel COMMAND kernel-tests --gtest_filter=-${guest_only})
add_test(NAME kernel-as-nobody COMMAND kernel-tests --as-nobody --gtest_filter=-${guest_only}:Docs*:RealPrograms*:Files.APerf*:Runtimes*:Names*:Links*:DebugForms*)
add_test(NAME polkit COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/polkit/polkit.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
         ${PROJECT_BINARY_DIR}/packaging/org.countertop.helper.policy)
set_tests_properties(kernel kernel-as-nobody polkit PROPERTIES SKIP_RETURN_CODE 77 RUN_SERIAL ON TIMEOUT 400)

if(COUNTERTOP_GUEST_FOLDER)
    function(guest_test name environment filter)
        add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/guest/guest.sh run
                 ${COUNTERTOP_GUEST_FOLDER}/build/bin "./kernel-tests --gtest_color=no --gtest_filter='${filter}'")
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "W=${COUNTERTOP_GUEST_FOLDER};${environment}" RUN_SERIAL ON)
    endfunction()
    # Counts are exact only with one CPU and QEMU's instruction clock, here at 2 ns an instruction.
    guest_test(guest-pmu "SMP=1;ICOUNT=shift=1,sleep=off" "GuestPmu*:*Stacks.*:*Builds*:Oracle*")
    guest_test(guest-system "SMP=2;ICOUNT=" "GuestSystem*:Helper*")
endif()

if(COUNTERTOP_WINDOW)
    add_library(window_driver STATIC driver/window_driver.cpp driver/tour.cpp)
    set_target_properties(window_driver PROPERTIES UNITY_BUILD ON)
    target_link_libraries(window_driver PUBLIC ui test_support Qt6::Test QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
    target_compile_options(window_driver PRIVATE -O0)
    add_dependencies(window_driver countertop countertop-demo)

    test_program(window-tests window window_driver)
    use_moc(window-tests)
    target_compile_definitions(window-tests PRIVATE SSHD="${PROJECT_BINARY_DIR}/sshd/usr/sbin/sshd")
    add_test(NAME window COMMAND window-tests)
    set_tests_properties(window PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen SKIP_RETURN_CODE 77 RUN_SERIAL ON TIMEOUT 400)

    test_program(bench bench window_driver)
    test_program(screenshots screenshots window_driver)
    target_compile_definitions(screenshots PRIVATE DOCS="${PROJECT_SOURCE_DIR}/docs")
    set_target_properties(bench screenshots PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
