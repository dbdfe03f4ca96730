#pragma once

#include <QString>

namespace chancery {

/// Settles where `QSettings` are kept, and returns the folder for the user's other data. Both programs call it as they
/// start.
///
/// Both are in the system's usual places, unless CHANCERY_HOME names a folder, or there is one called `portable-data`
/// beside the program.
QString chooseUserFolder();

} // namespace chancery
