# The only target that links QJSEngine. It is a program, so that a runaway script can end nothing but itself.
add_executable(chancery-script Host.cpp)
chancery_platform_source(chancery-script MemoryUse)
target_link_libraries(chancery-script PRIVATE Qt6::Qml Threads::Threads)
qt_add_resources(chancery-script prelude PREFIX / FILES prelude.js)
