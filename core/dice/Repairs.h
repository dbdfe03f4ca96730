#pragma once

#include "core/dice/Parser.h"

namespace chancery::dice {

/// Likely meanings of a refused text, best first: the habits of other rollers, then the least cut.
QStringList repairCandidates(const QString& text, const Remark& refusal);

} // namespace chancery::dice
