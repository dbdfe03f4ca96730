chancery_library(ui_encounters PCH widgets
    SOURCES CampaignEditor.cpp CampaignImport.cpp ConditionList.cpp EncountersTool.cpp EncountersDocument.cpp EncountersEditor.cpp EntryTable.cpp
            ExportDialog.cpp GraphView.cpp Overview.cpp RollTableModel.cpp TablePane.cpp TagMatrix.cpp
    PUBLIC ui_common render_encounters
    PRIVATE Qt6::PrintSupport)
