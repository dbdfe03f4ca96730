#include "core/bingo/script/MemoryUse.h"

#include <windows.h>

#include <psapi.h>

namespace chancery::bingo::script {

long long residentBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return static_cast<long long>(counters.WorkingSetSize);
}

} // namespace chancery::bingo::script
