#include "core/bingo/ScriptRunner.h"

#include "core/bingo/generators/Layout.h"
#include "core/bingo/script/Protocol.h"
#include "core/common/JsonText.h"
#include "core/common/Limits.h"
#include "core/common/Tr.h"

#include <QDeadlineTimer>

namespace chancery::bingo {

ScriptRunner::ScriptRunner(Script script, std::stop_token stop) : m_script(std::move(script)), m_stop(std::move(stop)) {
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start(
        qEnvironmentVariable("CHANCERY_SCRIPT_HOST", QCoreApplication::applicationDirPath() + "/chancery-script"), {});
    if (m_process.waitForStarted())
        m_process.write(compactJson(Json::object({{"path", m_script.path}, {"source", m_script.source}})) + '\n');
}

ScriptRunner::~ScriptRunner() {
    m_process.kill();
    m_process.waitForFinished();
}

Result<Json> ScriptRunner::describe() {
    return ask(Json::object());
}

Result<QStringList> ScriptRunner::board(const QString& seed) {
    const Result<Json> answer = ask(Json::object({{"seed", seed}}));
    if (!answer)
        return answer.diagnostics;
    const Json& squares = (*answer)["board"];
    if (squares.items().size() != squareCount)
        return Diagnostic::error("no-board",
                                 Tr::tr("the script gave %1 squares instead of 25").arg(squares.items().size()),
                                 {m_script.path});
    const QStringList names = squares.toStringList();
    if (names.size() != squareCount || names.contains(QString()))
        return Diagnostic::error("bad-goal", Tr::tr("the script left a square without a name"), {m_script.path});
    return names;
}

Result<Json> ScriptRunner::ask(const Json& request) {
    constexpr int pollMilliseconds = 20;
    const QDeadlineTimer deadline(script::timeLimit +
                                  std::chrono::milliseconds(700)); // In case its own watchdog fails.
    if (isRunning())
        m_process.write(compactJson(request) + '\n');
    while (!m_process.canReadLine()) {
        if (m_process.bytesAvailable() > limits::fileBytes) {
            whyEnded();
            return Diagnostic::error("limit",
                                     Tr::tr("the script made more than %1 MB of text").arg(limits::fileBytes >> 20),
                                     {m_script.path});
        }
        if (!isRunning() || deadline.hasExpired() || m_stop.stop_requested())
            return whyEnded();
        m_process.waitForReadyRead(pollMilliseconds);
    }
    Result<Json> answer = parseJson(m_process.readLine(), m_script.path);
    if (answer && answer->contains("error")) {
        return Diagnostic::error("script-error",
                                 Tr::tr("the script failed: %1").arg(excerpt((*answer)["error"].toString(), 300)),
                                 {m_script.path, static_cast<int>((*answer)["line"].toInteger())});
    }
    return answer;
}

Diagnostic ScriptRunner::whyEnded() {
    if (m_process.error() == QProcess::FailedToStart)
        return Diagnostic::error(
            "no-script-host",
            Tr::tr("game files are run by the program %1, which could not be started").arg(m_process.program()),
            {m_script.path});
    const bool wasRunning = isRunning();
    m_process.kill();
    m_process.waitForFinished();
    const int code = wasRunning                                       ? script::OutOfTime
                     : m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode()
                                                                      : 0;
    const QString cause =
        code == script::OutOfTime ? Tr::tr("the script was stopped after %1 seconds; look for a loop that never ends")
                                        .arg(script::timeLimit.count() / 1000)
        : code == script::OutOfMemory
            ? Tr::tr("the script was stopped for using more than %1 MB of memory").arg(script::memoryLimitMegabytes)
            : Tr::tr("the script ended without an answer; it may have run out of memory");
    return Diagnostic::error("script-stopped", cause, {m_script.path});
}

} // namespace chancery::bingo
