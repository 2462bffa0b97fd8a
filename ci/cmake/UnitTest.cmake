if(BUILD_TESTING)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
endif()

# ticproof_unit_test(zone_test.c [LIBRARY...]) adds the ctest test unit.<folder>.zone.
function(ticproof_unit_test source)
    if(NOT BUILD_TESTING)
        return()
    endif()
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    cmake_path(GET source STEM stem)
    string(REGEX REPLACE "_test$" "" subject ${stem})
    set(target ${folder}_${stem})
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE ${ARGN} ticproof_engine PkgConfig::CMOCKA)
    target_compile_definitions(${target} PRIVATE
        DEMOS_DIR="${PROJECT_SOURCE_DIR}/demos"
        MODULE_DIR="${PROJECT_BINARY_DIR}/renderers")
    add_test(NAME unit.${folder}.${subject} COMMAND ${target})
    set_tests_properties(unit.${folder}.${subject} PROPERTIES LABELS unit)
endfunction()
