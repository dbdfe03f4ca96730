#pragma once

#include "core/bingo/GoalList.h"

#include <QProcess>

#include <stop_token>

namespace chancery::bingo {

/// Runs a game file in the program `chancery-script`, which lies beside this one unless CHANCERY_SCRIPT_HOST names
/// it. Calls block, so make them off the window's thread.
class ScriptRunner {
public:
    explicit ScriptRunner(Script script, std::stop_token stop = {});
    ~ScriptRunner();
    Q_DISABLE_COPY_MOVE(ScriptRunner)

    /// The list and what the file does with it; see `script/Protocol.h`.
    Result<Json> describe();
    Result<QStringList> board(const QString& seed);
    /// False once the script has been stopped, after which every call fails.
    bool isRunning() const { return m_process.state() == QProcess::Running; }

private:
    Result<Json> ask(const Json& request);
    Diagnostic whyEnded();

    Script m_script;
    std::stop_token m_stop;
    QProcess m_process;
};

} // namespace chancery::bingo
