chancery_library(core_text PCH core
    SOURCES Directives.cpp English.cpp Latin.cpp Names.cpp Picks.cpp Template.cpp Wording.cpp
    PUBLIC core_dice
    PRIVATE ICU::uc ICU::i18n)
