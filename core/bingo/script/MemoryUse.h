#pragma once

#include <fstream>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace chancery::bingo::script {

/// The memory that this process holds, or 0 where that is unknown and only the time limit applies.
inline long long residentBytes() {
#if defined(__linux__)
    long long mapped = 0;
    long long resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return resident * sysconf(_SC_PAGESIZE);
#elif defined(__APPLE__)
    rusage usage{};
    return getrusage(RUSAGE_SELF, &usage) == 0 ? usage.ru_maxrss : 0;
#else
    return 0;
#endif
}

} // namespace chancery::bingo::script
