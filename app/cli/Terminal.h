#pragma once

#include <cstdio>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace chancery::cli {

inline bool isTerminal([[maybe_unused]] std::FILE* stream) {
#if __has_include(<unistd.h>)
    return isatty(fileno(stream)) != 0;
#else
    return false;
#endif
}

} // namespace chancery::cli
