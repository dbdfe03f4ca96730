#include "app/cli/Terminal.h"

#include <cstdio>
#include <initializer_list>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace chancery::cli::terminal {
namespace {

/// The console outlives the program, so it gets its code pages back.
class Utf8Console {
public:
    Utf8Console() {
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
    }
    ~Utf8Console() {
        SetConsoleCP(m_input);
        SetConsoleOutputCP(m_output);
    }

private:
    UINT m_input = GetConsoleCP();
    UINT m_output = GetConsoleOutputCP();
};

bool isConsole(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

} // namespace

void prepareStreams() {
    static const Utf8Console console;
    for (std::FILE* stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    if (!isConsole(stdin)) // Typed input ends with Ctrl+Z, which only text mode knows.
        _setmode(_fileno(stdin), _O_BINARY);
}

bool showsErrors() {
    return isConsole(stderr);
}

const char* drawingPlatform() {
    return "windows"; // Here "offscreen" finds no fonts.
}

} // namespace chancery::cli::terminal
