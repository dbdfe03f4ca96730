set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/chancery_de.qm)
add_custom_command(OUTPUT ${catalogue} DEPENDS chancery_de.ts
    COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/chancery_de.ts -qm ${catalogue})
chancery_resource_library(translations)
qt_add_resources(translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogue})

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND)
    set(script Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/catalogue.py $<TARGET_FILE:Qt6::lupdate>)
    add_custom_target(update_translations COMMAND ${script} --update)
    add_test(NAME translations COMMAND ${script})
endif()
