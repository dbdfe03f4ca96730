#pragma once

#include <QStringList>

#include <functional>
#include <stop_token>

class QIODevice;

namespace chancery::cli {

class Invocation;

enum class Status { Done = 0, BadInput = 1, BadUsage = 2, Stopped = 3 };

/// The world outside a command, passed in so that tests run commands in process.
struct Console {
    QIODevice& in;
    QIODevice& out;
    QIODevice& err;
    bool errIsTerminal = false;
    /// Makes Ctrl-C a request to stop, instead of the end of the program, and returns that request.
    std::function<std::stop_token()> catchInterrupt = [] { return std::stop_token(); };
    /// Starts what drawing text needs, which most commands can save the time of.
    std::function<void()> prepareDrawing = [] {};
};

struct Option {
    QStringList names;
    QString valueName; ///< Empty for a flag.
    QString help;
};

struct Command {
    static constexpr int unlimited = -1;

    QString verb;
    QString summary;
    QString arguments; ///< As the usage line shows them: "LIST", "[LO] HI".
    int leastArguments = 1;
    int mostArguments = 1;
    QList<Option> options; ///< Besides --json and --help, which every command has.
    QStringList examples;  ///< What follows the verb.
    std::function<Status(Invocation&)> run;
};

struct ToolCommands {
    QString name;
    QString summary;
    QList<Command> commands;
    /// For another program's calling convention: given the whole command line, the command that takes it, if any.
    std::function<std::optional<Command>(const QStringList& words)> foreignCall;
};

} // namespace chancery::cli
