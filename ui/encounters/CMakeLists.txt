chancery_library(ui_encounters PCH widgets
    SOURCES CampaignEditor.cpp ConditionList.cpp EncountersTool.cpp EncountersWorkspace.cpp ExportDialog.cpp
            GraphView.cpp Overview.cpp TablePane.cpp
    PUBLIC ui_common render_encounters
    PRIVATE Qt6::PrintSupport)
