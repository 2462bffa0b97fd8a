option(TICPROOF_SKIPS_FAIL "A test fails if the IWAD or program that it needs is not installed" OFF)
set(on_skip SKIP_REGULAR_EXPRESSION)
if(TICPROOF_SKIPS_FAIL)
    set(on_skip FAIL_REGULAR_EXPRESSION)
    set(strictness --skips-fail)
endif()

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM module)
    string(REPLACE "test_" "command." name ${module})
    add_test(NAME ${name} COMMAND ${TICPROOF_PYTHON} -B -m unittest ${module}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES LABELS command ${on_skip} "OK \\(skipped="
                         ENVIRONMENT "TICPROOF=$<TARGET_FILE:ticproof>")
endforeach()

include(${PROJECT_SOURCE_DIR}/ci/cmake/TicproofSuite.cmake)
ticproof_add_suite(golden ${PROJECT_SOURCE_DIR}/demos/ticproof.toml
                   COMMAND ${PROJECT_BINARY_DIR}/ticproof
                   OPTIONS --jobs=1 --pictures=${PROJECT_BINARY_DIR}/failures ${strictness})
