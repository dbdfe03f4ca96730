#include "app/cli/Terminal.h"

#include <unistd.h>

namespace chancery::cli::terminal {

void prepareStreams() {} // They are so from the start.

bool showsErrors() {
    return isatty(STDERR_FILENO) != 0;
}

const char* drawingPlatform() {
    return "offscreen";
}

} // namespace chancery::cli::terminal
