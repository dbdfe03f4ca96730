#pragma once

#include "ui/documents/Importing.h"

namespace chancery::ui {

Importing goalImporting();

} // namespace chancery::ui
