#pragma once

/// What the command line asks of the operating system, written once for POSIX and once for Windows.
namespace chancery::cli::terminal {

/// Makes the standard streams pass bytes unchanged, and a console show them as UTF-8, until the program ends.
void prepareStreams();
bool showsErrors();
/// The Qt platform that has fonts and needs no display.
const char* drawingPlatform();

} // namespace chancery::cli::terminal
