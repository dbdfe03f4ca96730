# CPack runs this on the staged files. With this folder beside it, Chancery writes nothing elsewhere.
if(CPACK_GENERATOR STREQUAL "ZIP")
    file(WRITE "${CPACK_TEMPORARY_DIRECTORY}/portable-data/README.txt"
         "Chancery keeps its settings and unsaved work here. Without this folder, it keeps them in your profile.\n")
endif()
