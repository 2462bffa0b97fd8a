# Fails if any of FILES has a writable static variable: cmake -DFILES=... -DNM=nm -P <this>.
# Constant tables that hold pointers go in .data.rel.ro, which is read-only once loaded.
execute_process(COMMAND ${NM} --defined-only --print-file-name --format=sysv ${FILES}
                OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]*\\|(\\.[st]?(data|bss)|\\*COM\\*)[^\n]*" variables "${listing}")
list(FILTER variables EXCLUDE REGEX "\\|\\.data\\.rel\\.ro")
list(TRANSFORM variables REPLACE " *\\|.*" "")
if(variables)
    message(FATAL_ERROR "Writable statics: ${variables}")
endif()
