foreach(tool bingo dice encounters rooms worlds)
    if(Python3_FOUND)
        add_test(NAME golden_${tool}
                 COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/golden.py $<TARGET_FILE:chancery-cli> ${tool})
    else()
        add_test(NAME golden_${tool} COMMAND ${CMAKE_COMMAND} -E echo "SKIPPED: no Python")
    endif()
    set_tests_properties(golden_${tool} PROPERTIES SKIP_REGULAR_EXPRESSION "^SKIPPED")
endforeach()
