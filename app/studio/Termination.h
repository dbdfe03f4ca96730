#pragma once

#include <functional>

class QObject;

namespace chancery {

/// Calls `act` from the event loop when the system or a terminal asks the program to end, for as long as `context`
/// lives. Where there are no such signals it does nothing, and the window is closed as usual.
void onTermination(QObject& context, std::function<void()> act);

} // namespace chancery
