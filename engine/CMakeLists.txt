add_subdirectory(base)

# Each folder adds its own sources.
add_library(ticproof_engine STATIC)
set_target_properties(ticproof_engine PROPERTIES OUTPUT_NAME ticproof)
target_link_libraries(ticproof_engine PUBLIC ticproof_base Threads::Threads ZLIB::ZLIB
                      ${CMAKE_DL_LIBS})

foreach(subject memory wad content level sim game inspect refresh render)
    add_subdirectory(${subject})
endforeach()

# Sanitizers and coverage add writable data of their own.
if(BUILD_TESTING AND NOT CMAKE_C_FLAGS MATCHES "sanitize" AND NOT TICPROOF_COVERAGE)
    function(check_writable_data test)
        add_test(NAME ${test} COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DFILES=${ARGN}"
                 -P ${PROJECT_SOURCE_DIR}/ci/cmake/NoWritableData.cmake)
        set_tests_properties(${test} PROPERTIES LABELS unit)
    endfunction()
    check_writable_data(statics.engine $<TARGET_FILE:ticproof_base> $<TARGET_FILE:ticproof_engine>)
    foreach(renderer classic polygons mappers gl)
        if(TARGET ticproof_${renderer})
            check_writable_data(statics.${renderer} $<TARGET_OBJECTS:ticproof_${renderer}>)
        endif()
    endforeach()
    # This unit test has a static buffer in a function, so this shows that the check can fail.
    check_writable_data(statics.self_check $<TARGET_OBJECTS:base_base_test>)
    set_tests_properties(statics.self_check PROPERTIES PASS_REGULAR_EXPRESSION "little_endian")
endif()
