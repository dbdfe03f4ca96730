#pragma once

#include <chrono>

/// What `ScriptRunner` and the program `chancery-script` agree on. They exchange JSON objects, one to a line.
///
/// The first request is `{"path", "source"}` and has no answer. Then `{}` is answered by `{"base", "mode", "lang",
/// "ownGenerator", "list": JSON text}`, and `{"seed"}` by `{"board": [names]}`; either by `{"error", "line"}`.
namespace chancery::bingo::script {

constexpr std::chrono::milliseconds timeLimit{2000}; ///< For each answer.
constexpr long long memoryLimitMegabytes = 512;

enum ExitCode { OutOfTime = 10, OutOfMemory = 11 };

} // namespace chancery::bingo::script
