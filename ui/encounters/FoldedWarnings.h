#pragma once

#include "core/common/Diagnostic.h"

namespace chancery::ui {

/// Where one list has many warnings of one kind, as a large import can, leaves only the first, which counts the others.
Diagnostics foldedWarnings(const Diagnostics& problems);

} // namespace chancery::ui
