#pragma once

#include "ui/encounters/ConditionList.h"
#include "ui/render/Picture.h"

#include <QPageSize>

namespace chancery::ui {

struct EncounterExportChoices {
    QString conditionSets; ///< "Day; Night + Rain". Empty for whatever is active in the tab.
    int foundryVersion = 13;
    QPageSize::PageSizeId paper = render::usualPaper();
};

/// Asks for the options of one format. False if the user cancels.
bool askExportChoices(QWidget* parent, const QString& formatId, const ConditionList& conditions,
                      EncounterExportChoices& choices);

} // namespace chancery::ui
