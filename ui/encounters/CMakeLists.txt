chancery_library(ui_encounters PCH widgets
    SOURCES CampaignEditor.cpp CampaignImport.cpp ConditionList.cpp EncountersTool.cpp EncountersDocument.cpp
            EncountersEditor.cpp EntryTable.cpp ExportDialog.cpp FoldedWarnings.cpp TableChoices.cpp TagMatrix.cpp
            views/GraphView.cpp views/HandoutPane.cpp views/JourneyModel.cpp views/JourneyPane.cpp views/Overview.cpp
            views/PagePreview.cpp views/PlanForm.cpp views/RollTableModel.cpp views/TablePane.cpp
    PUBLIC ui_common render_encounters
    PRIVATE Qt6::PrintSupport)
