#include "core/bingo/script/MemoryUse.h"
#include "core/bingo/script/Protocol.h"

#include <QCoreApplication>
#include <QDir>
#include <QJSEngine>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLoggingCategory>

#include <atomic>
#include <iostream>
#include <thread>

namespace chancery::bingo::script {
namespace {

using Clock = std::chrono::steady_clock;

/// The script's only way to the disk.
class GoalLists : public QObject {
    Q_OBJECT

public:
    explicit GoalLists(const QString& scriptPath) : m_folder(QFileInfo(scriptPath).dir().filePath("goal_lists")) {}

    /// Empty unless the file, after following links, lies in the folder.
    Q_INVOKABLE QString read(const QString& name) const {
        constexpr qint64 mostBytes = 32LL << 20;
        const QFileInfo target(QFileInfo(m_folder.filePath(name)).canonicalFilePath());
        QFile file(target.filePath());
        if (!target.isFile() || target.path() != m_folder.canonicalPath() || !file.open(QIODevice::ReadOnly))
            return {};
        return QString::fromUtf8(file.read(mostBytes));
    }

private:
    QDir m_folder;
};

/// Ends the program when an answer takes too long or too much, which works even inside the engine's native code.
/// It watches resident memory, because a limit on address space would stop a sanitizer build from starting.
class Watchdog {
public:
    void arm() { m_deadline = Clock::now() + timeLimit; }
    void disarm() { m_deadline = Clock::time_point::max(); }

private:
    void watch(const std::stop_token& done) const {
        const long long mostBytes = residentBytes() + (memoryLimitMegabytes << 20);
        for (; !done.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
            if (residentBytes() > mostBytes)
                std::_Exit(OutOfMemory);
            if (Clock::now() > m_deadline.load())
                std::_Exit(OutOfTime);
        }
    }

    std::atomic<Clock::time_point> m_deadline = Clock::time_point::max();
    std::jthread m_thread{[this](const std::stop_token& done) { watch(done); }};
};

/// Each answer has a fresh engine, because generators replace `Math.random` and change their lists.
QByteArray answer(const QJsonObject& script, const QJsonValue& seed) {
    QJSEngine engine;
    QFile prelude(":/prelude.js");
    if (!prelude.open(QIODevice::ReadOnly))
        qFatal("the prelude is not built in");
    const QJSValue goalLists = engine.newQObject(new GoalLists(script["path"].toString()));
    const QJSValue ask = engine.evaluate(prelude.readAll()).call({engine.globalObject(), goalLists});
    QStringList trace;
    // Names declared with let or const are visible only to the same evaluation.
    const QString epilogue = "\n;[typeof bingoGenerator === 'undefined' ? undefined : bingoGenerator,"
                             "typeof bingoList === 'undefined' ? undefined : bingoList]";
    QJSValue result = engine.evaluate(script["source"].toString() + epilogue, "game", 1, &trace);
    if (trace.isEmpty() && !result.isError()) {
        result = ask.call(
            {result.property(0), result.property(1), seed.isString() ? QJSValue(seed.toString()) : QJSValue()});
        if (result.isString())
            return result.toString().toUtf8();
    }
    const bool isInGame = result.property("fileName").toString().endsWith("game");
    const QJsonObject failure{{"error", result.toString()},
                              {"line", isInGame ? result.property("lineNumber").toInt() : 0}};
    return QJsonDocument(failure).toJson(QJsonDocument::Compact);
}

std::optional<QJsonObject> nextRequest() {
    std::string line;
    if (!std::getline(std::cin, line))
        return std::nullopt;
    return QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
}

} // namespace
} // namespace chancery::bingo::script

int main(int argc, char** argv) {
    using namespace chancery::bingo::script;
    std::ios::sync_with_stdio(false);
    const QCoreApplication application(argc, argv);
    QLoggingCategory::setFilterRules("qt.qml.*=false");
    Watchdog watchdog;
    const QJsonObject script = nextRequest().value_or(QJsonObject());
    while (const std::optional<QJsonObject> request = nextRequest()) {
        watchdog.arm();
        const QByteArray line = answer(script, request->value("seed"));
        watchdog.disarm();
        std::cout << line.constData() << std::endl;
    }
}

#include "Host.moc"
