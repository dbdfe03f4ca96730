#pragma once

#include "ui/documents/Importing.h"

namespace chancery::ui {

Importing campaignImporting();

} // namespace chancery::ui
