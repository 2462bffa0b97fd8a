function(has_tomllib result python)
    execute_process(COMMAND ${python} -c "import tomllib" RESULT_VARIABLE failed ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

# The system's Python comes first, since it sees the system's Dask.
find_program(TICPROOF_PYTHON python3 HINTS /usr/bin VALIDATOR has_tomllib REQUIRED
             DOC "The suite runner's Python, 3.11 or later")
target_compile_definitions(ticproof PRIVATE RUNNER_PYTHON="${TICPROOF_PYTHON}")
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/runner SYMBOLIC)
