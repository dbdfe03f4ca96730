#pragma once

#include "app/cli/Command.h"
#include "core/common/Format.h"
#include "core/common/Json.h"

class QCommandLineParser;

namespace chancery::cli {

/// Thrown by a command whose command line is wrong; `dispatch` reports it with status 2.
struct UsageError {
    QString cause;
};

/// `{"error": {"id", "message"}}`.
Json errorJson(const Diagnostic& error);

Option seedOption();
/// `-o PATH`.
Option outputOption(const QString& help);
/// `--to FORMAT`.
Option formatOption(const QList<FormatInfo>& formats);
Option progressOption();

/// One run of a command: its arguments, and the ways of answering that all commands share.
class Invocation {
public:
    Invocation(const QCommandLineParser& parser, Console& console) : m_parser(parser), m_console(console) {}

    QStringList arguments() const;
    bool isSet(const QString& option) const;
    QString value(const QString& option, const QString& otherwise = {}) const;
    QStringList values(const QString& option) const;
    /// These throw `UsageError` for a value that is not allowed.
    std::optional<qint64> integer(const QString& option, qint64 least, qint64 most) const;
    std::optional<double> number(const QString& option, double least, double most) const;
    QString choice(const QString& option, const QStringList& allowed, const QString& otherwise = {}) const;
    /// The id that `--to` names, or else the extension of `-o`.
    QString outputFormat(const QList<FormatInfo>& formats) const;
    /// `--seed`, or a fresh one if that is absent or empty. The command shows it.
    QString seed() const;

    bool wantsJson() const { return isSet("json"); }
    bool wantsProgress() const { return isSet("progress") || m_console.errIsTerminal; }
    Console& console() const { return m_console; }

    /// A line for people on standard output; nothing with `--json`.
    void print(const QString& text) const;
    /// A line of JSON on standard output; nothing without `--json`.
    void printJson(const Json& value) const;
    /// A line on standard error.
    void remark(const QString& text) const;
    void report(const Diagnostics& diagnostics) const;
    /// Reports a failure that leaves no result.
    Status fail(const Diagnostics& diagnostics) const;
    /// The answer of a `check` verb.
    Status printProblems(const Diagnostics& problems) const;
    /// Writes the files whole or not at all, and never over one of `inputs`. A failure is reported as by `fail`, so
    /// write before printing the result.
    Status write(const Result<OutputFiles>& files, const QStringList& inputs,
                 MissingFolders folders = MissingFolders::Refuse) const;

private:
    const QCommandLineParser& m_parser;
    Console& m_console;
};

} // namespace chancery::cli
