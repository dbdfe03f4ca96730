#include "app/cli/Invocation.h"

#include "core/common/JsonText.h"
#include "core/common/Seed.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"

#include <QCommandLineParser>
#include <QIODevice>

namespace chancery::cli {
namespace {

QStringList idsOf(const QList<FormatInfo>& formats) {
    QStringList ids;
    for (const FormatInfo& format : formats)
        ids << format.id;
    return ids;
}

/// A file's text must not be able to steer the terminal.
QByteArray terminalLine(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t')
            character = QChar::ReplacementCharacter;
    }
    return text.toUtf8() + (text.endsWith(u'\n') ? "" : "\n");
}

} // namespace

Json errorJson(const Diagnostic& error) {
    const QString place = error.where.toString();
    const QString message = place.isEmpty() ? error.cause : place + ": " + error.cause;
    return Json::object({{"error", Json::object({{"id", error.id}, {"message", message}})}});
}

Option seedOption() {
    return {{"seed"}, "SEED", Tr::tr("The seed; without it, one is made up and shown")};
}

Option outputOption(const QString& help) {
    return {{"o", "output"}, "PATH", help};
}

Option formatOption(const QList<FormatInfo>& formats) {
    return {{"to"}, "FORMAT", Tr::tr("The format to write: %1").arg(idsOf(formats).join(", "))};
}

Option progressOption() {
    return {{"progress"}, {}, Tr::tr("Show progress even when not on a terminal")};
}

QStringList Invocation::arguments() const {
    return m_parser.positionalArguments();
}

bool Invocation::isSet(const QString& option) const {
    const QStringList given = m_parser.optionNames();
    return given.contains(option) || (option == u"o" && given.contains("output"));
}

QString Invocation::value(const QString& option, const QString& otherwise) const {
    return isSet(option) ? m_parser.value(option) : otherwise;
}

QStringList Invocation::values(const QString& option) const {
    return isSet(option) ? m_parser.values(option) : QStringList();
}

std::optional<qint64> Invocation::integer(const QString& option, qint64 least, qint64 most) const {
    if (!isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const qint64 number = value(option).toLongLong(&isNumber);
    if (!isNumber || number < least || number > most)
        throw UsageError{Tr::tr("--%1 takes a whole number from %2 to %3, not \"%4\"")
                             .arg(option, QString::number(least), QString::number(most), value(option))};
    return number;
}

std::optional<double> Invocation::number(const QString& option, double least, double most) const {
    if (!isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const double number = value(option).toDouble(&isNumber);
    if (!isNumber || !(number >= least && number <= most))
        throw UsageError{Tr::tr("--%1 takes a number from %2 to %3, not \"%4\"")
                             .arg(option, numberText(least), numberText(most), value(option))};
    return number;
}

QString Invocation::choice(const QString& option, const QStringList& allowed, const QString& otherwise) const {
    if (!isSet(option))
        return otherwise;
    QString chosen = value(option).toLower();
    if (!allowed.contains(chosen))
        throw UsageError{Tr::tr("--%1 takes one of %2, not \"%3\"").arg(option, allowed.join(", "), value(option))};
    return chosen;
}

QString Invocation::outputFormat(const QList<FormatInfo>& formats) const {
    if (isSet("to"))
        return choice("to", idsOf(formats));
    for (const FormatInfo& format : formats) {
        if (format.matchesExtension(value("o")))
            return format.id;
    }
    throw UsageError{
        Tr::tr("the format to write is not clear; give --to with one of %1").arg(idsOf(formats).join(", "))};
}

QString Invocation::seed() const {
    return value("seed").isEmpty() ? makeSeed() : value("seed");
}

void Invocation::print(const QString& text) const {
    if (!wantsJson())
        m_console.out.write(terminalLine(text));
}

void Invocation::printJson(const Json& value) const {
    if (wantsJson())
        m_console.out.write(compactJson(value) + '\n');
}

void Invocation::remark(const QString& text) const {
    m_console.err.write(terminalLine(text));
}

void Invocation::report(const Diagnostics& diagnostics) const {
    for (const Diagnostic& diagnostic : diagnostics)
        remark(diagnostic.toString());
}

Status Invocation::fail(const Diagnostics& diagnostics) const {
    report(diagnostics);
    if (hasErrors(diagnostics))
        printJson(errorJson(firstError(diagnostics)));
    return Status::BadInput;
}

Status Invocation::printProblems(const Diagnostics& problems) const {
    Json list = Json::array();
    for (const Diagnostic& problem : problems) {
        print(problem.toString());
        list.append(Json::object({{"id", problem.id},
                                  {"severity", problem.isError() ? "error" : "warning"},
                                  {"where", problem.where.toString()},
                                  {"message", problem.cause}}));
    }
    print(problems.isEmpty() ? Tr::tr("No problems.")
                             : Tr::tr("%n problem(s).", nullptr, static_cast<int>(problems.size())));
    printJson(Json::object({{"problems", list}}));
    return hasErrors(problems) ? Status::BadInput : Status::Done;
}

Status Invocation::write(const Result<OutputFiles>& files, const QStringList& inputs, MissingFolders folders) const {
    if (!files)
        return fail(files.diagnostics);
    for (const OutputFile& file : *files) {
        if (std::ranges::any_of(inputs, [&file](const QString& input) { return isSameFile(input, file.path); }))
            return fail({Diagnostic::error("cannot-write",
                                           Tr::tr("this is an input, which is never modified; choose another name"),
                                           {.file = file.path})});
    }
    if (const Diagnostics errors = writeFiles(*files, folders); !errors.isEmpty())
        return fail(errors);
    report(files.diagnostics);
    return Status::Done;
}

} // namespace chancery::cli
