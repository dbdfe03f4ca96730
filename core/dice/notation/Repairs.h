#pragma once

#include "core/dice/Parser.h"

namespace chancery::dice {

/// Other ways of writing a refused text, best first. None leaves out a die, modifier, comparison or number.
QStringList repairCandidates(const QString& text, const Remark& refusal, Dialect dialect);

} // namespace chancery::dice
