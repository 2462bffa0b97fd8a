# ticproof_add_suite(NAME SUITE [LABELS label...] [OPTIONS option...] [COMMAND program])
#
# Adds the ctest test NAME.CASE, with the label NAME, for each case of a suite. The options go to
# `ticproof check`. The cases are listed when ctest starts, so a new one needs no new build.
function(ticproof_add_suite name suite)
    cmake_parse_arguments(PARSE_ARGV 2 given "" COMMAND "LABELS;OPTIONS")
    if(NOT given_COMMAND)
        get_target_property(given_COMMAND ticproof::command LOCATION)
    endif()
    cmake_path(ABSOLUTE_PATH suite)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${name}.suite.cmake)
    file(CONFIGURE OUTPUT ${script} @ONLY CONTENT [==[
set(check [=[@given_COMMAND@]=] check [=[@suite@]=])
set(options [=[@given_OPTIONS@]=])
execute_process(COMMAND ${check} --list OUTPUT_VARIABLE cases RESULT_VARIABLE failed ERROR_QUIET)
if(failed OR NOT cases MATCHES "[^\n]")
    # The check itself says what is wrong.
    add_test([=[@name@]=] ${check})
    set_tests_properties([=[@name@]=] PROPERTIES LABELS [=[@name@;@given_LABELS@]=])
endif()
while(cases MATCHES "^([^\n]+)\n(.*)$")
    set(case "${CMAKE_MATCH_1}")
    set(cases "${CMAKE_MATCH_2}")
    add_test("@name@.${case}" ${check} "--case=${case}" --skip-status=77 ${options})
    set_tests_properties("@name@.${case}" PROPERTIES LABELS [=[@name@;@given_LABELS@]=]
                         SKIP_RETURN_CODE 77)
endwhile()
]==])
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${script})
endfunction()
