# Writes the man page OUTPUT from the --help of each of PROGRAM's commands.
cmake_minimum_required(VERSION 4.4)

function(read_help result)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text
                    COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(add_command name)
    read_help(text ${name})
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE "\n(positional arguments|options):" "" text "${text}")
    # An option is set off from its description by two spaces or more, or by a line break.
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)(  +|\n   +)" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&"
           text "${text}")
    string(REGEX REPLACE "\n +" " " text "${text}")
    string(REGEX REPLACE "^usage: ([^\n]*)" "\\\\fB\\1\\\\fR" text "${text}")
    string(REGEX REPLACE "\nexample: ([^\n]*)" "\nExample:\n.IP\n\\1" text "${text}")
    string(REGEX REPLACE "\n\n+\\.TP" "\n.TP" text "${text}")
    string(REGEX REPLACE "\n\n+" "\n.PP\n" text "${text}")
    set(COMMANDS "${COMMANDS}.SS ${name}\n${text}" PARENT_SCOPE)
endfunction()

read_help(overview)
string(REGEX MATCHALL "\n  [a-z]+" rows "${overview}")
foreach(row IN LISTS rows)
    string(STRIP "${row}" name)
    add_command(${name})
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/ticproof.1.in ${OUTPUT} @ONLY)
file(TOUCH ${OUTPUT})
