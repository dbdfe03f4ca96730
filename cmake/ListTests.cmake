# Read by ctest: asks a test program for its functions, and adds each as PROGRAM.CLASS.FUNCTION.
# What follows the name is the command that starts the program.
function(add_tests_of_program name)
    execute_process(COMMAND ${ARGN} --list OUTPUT_VARIABLE listing RESULT_VARIABLE status
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(NOT status EQUAL 0 OR listing STREQUAL "")
        add_test(${name} ${ARGN} --list-failed) # Fails, as a program that is missing or empty must.
        return()
    endif()

    string(REGEX MATCHALL "[^\r\n]+" tests "${listing}")
    foreach(test IN LISTS tests)
        string(REPLACE "." ";" class_and_function ${test})
        add_test(${name}.${test} ${ARGN} ${class_and_function})
        set_tests_properties(${name}.${test} PROPERTIES SKIP_REGULAR_EXPRESSION "Totals: [0-9]+ passed, 0 failed, [1-9]")
    endforeach()
endfunction()
