#include "core/bingo/script/MemoryUse.h"

#include <fstream>

#include <sys/resource.h>
#include <unistd.h>

namespace chancery::bingo::script {

long long residentBytes() {
    // Linux counts the peak of the parent as this process's own, but has a file with the present figure.
    long long mapped = 0;
    if (long long resident = 0; std::ifstream("/proc/self/statm") >> mapped >> resident)
        return resident * sysconf(_SC_PAGESIZE);

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#if defined(__APPLE__)
    return usage.ru_maxrss;
#else
    return usage.ru_maxrss * 1024LL;
#endif
}

} // namespace chancery::bingo::script
