#pragma once

#include "core/worlds/Edits.h"
#include "core/worlds/reading/FieldReader.h"

namespace chancery::worlds {

/// The `edits` and `exits` of a file's `maze` or `open`.
Edits readEdits(FieldReader& reader, const Field& section);

} // namespace chancery::worlds
