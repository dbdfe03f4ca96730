chancery_library(core_common PCH core
    SOURCES Csv.cpp Diagnostic.cpp Files.cpp Format.cpp Json.cpp JsonText.cpp Seed.cpp Sheet.cpp Text.cpp Tr.cpp
    PUBLIC Qt6::Core
    PRIVATE nlohmann_json::nlohmann_json)
