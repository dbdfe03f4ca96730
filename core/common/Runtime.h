#pragma once

namespace chancery {

/// Works round the faults of this platform's C++ runtime. It is the first thing that `main` calls.
void prepareRuntime();

} // namespace chancery
