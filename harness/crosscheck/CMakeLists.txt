target_sources(ticproof_harness PRIVATE measure.c)
target_sources(ticproof PRIVATE crosscheck.c)

if(NOT BUILD_TESTING)
    return()
endif()
ticproof_unit_test(measure_test.c ticproof_harness)
add_dependencies(crosscheck_measure_test renderer_classic renderer_mappers)

# crosscheck_test(NAME DEMO ARGUMENT...) runs the command on the bundled game.
function(crosscheck_test name demo)
    add_test(NAME crosscheck.${name}
             COMMAND ticproof crosscheck --iwad testgame.wad lmp/${demo}.lmp ${ARGN}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/demos)
endfunction()

foreach(renderer mappers gl)
    if(TARGET renderer_${renderer})
        crosscheck_test(${renderer}.showcase showcase --renderer ${renderer} --frames 5)
        crosscheck_test(${renderer}.large showcase --renderer ${renderer} --frames 25 --size 640x480)
        crosscheck_test(${renderer}.items items --renderer ${renderer} --frames 20)
        crosscheck_test(${renderer}.monsters monsters --renderer ${renderer} --frames 50)
    endif()
endforeach()

crosscheck_test(notices showcase --renderer mappers --option mapping=affine --frames 25)
set_tests_properties(crosscheck.notices PROPERTIES WILL_FAIL ON)
crosscheck_test(explains showcase --renderer mappers --option mapping=affine --frames 25)
set_tests_properties(crosscheck.explains PROPERTIES PASS_REGULAR_EXPRESSION "differs.*FAIL: ")
