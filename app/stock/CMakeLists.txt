chancery_library(app_stock PCH core
    SOURCES CampaignStock.cpp
    PUBLIC core_worlds
    PRIVATE core_encounters)
