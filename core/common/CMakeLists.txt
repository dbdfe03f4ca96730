chancery_library(core_common PCH core
    SOURCES Diagnostic.cpp Encoding.cpp Files.cpp Format.cpp Json.cpp JsonText.cpp Seed.cpp StandardInput.cpp
            Text.cpp Tr.cpp UserFolder.cpp
    PUBLIC Qt6::Core
    PRIVATE nlohmann_json::nlohmann_json ICU::uc ICU::i18n)
chancery_platform_source(core_common Runtime)
