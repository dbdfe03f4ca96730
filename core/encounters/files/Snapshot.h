#pragma once

#include "core/encounters/Campaign.h"

namespace chancery::encounters {

/// Every cell and the form of each file, for recovery after a crash.
QByteArray toSnapshot(const Campaign& campaign);
Result<Campaign> fromSnapshot(const QByteArray& bytes);

} // namespace chancery::encounters
