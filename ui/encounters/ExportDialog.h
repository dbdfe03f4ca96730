#pragma once

#include "core/common/Files.h"
#include "ui/encounters/ConditionList.h"
#include "ui/encounters/TableChoices.h"
#include "ui/render/Picture.h"

#include <QPageSize>

namespace chancery::ui {

struct EncounterExportChoices {
    QString conditionSets; ///< "Day; Night + Rain". Empty for whatever is active in the tab.
    bool isSideBySide = false;
    int foundryVersion = 13;
    QPageSize::PageSizeId paper = render::usualPaper();

    Result<OutputFiles> write(const encounters::Campaign& campaign, TableChoices choices, const QString& formatId,
                              const QString& folder, const std::stop_token& stop) const;
};

/// Asks for the options of one format. False if the user cancels.
bool askExportChoices(QWidget* parent, const QString& formatId, const ConditionList& conditions,
                      EncounterExportChoices& choices);

} // namespace chancery::ui
