#pragma once

#include "core/encounters/Campaign.h"

namespace chancery::encounters {

/// Adds another campaign's entries after the campaign's own, which stay as they are. An encounter or a tagged location
/// that is there already is left out, and a table whose name is taken gets a number. Warnings name both.
Diagnostics addCampaign(Campaign& campaign, Campaign more);

/// Gives out names that differ by key, by appending " 2", " 3" and so on.
class LocationNames {
public:
    QString take(const QString& name);

private:
    QHash<QString, int> m_lastNumbers;
};

} // namespace chancery::encounters
