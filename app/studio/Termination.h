#pragma once

#include <functional>

class QObject;

namespace chancery {

/// Calls `act` from the event loop when the system or a terminal asks the program to end, for as long as `context`
/// lives.
void onTermination(QObject& context, std::function<void()> act);

} // namespace chancery
