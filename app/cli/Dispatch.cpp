#include "app/cli/Dispatch.h"

#include "app/cli/Invocation.h"
#include "app/cli/TextTable.h"
#include "core/common/JsonText.h"
#include "core/common/StandardInput.h"
#include "core/common/Tr.h"

#include <QCommandLineParser>
#include <QIODevice>

namespace chancery::cli {
namespace {

bool asksForHelp(const QString& word) {
    return word == u"--help" || word == u"-h" || word == u"help";
}

QList<Option> optionsOf(const Command& command) {
    return command.options + QList<Option>{{{"json"}, {}, Tr::tr("Print JSON, one object to a line")},
                                           {{"h", "help"}, {}, Tr::tr("Show this help")}};
}

QString helpSection(const QString& title, const QList<QStringList>& rows) {
    TextTable table;
    for (const QStringList& row : rows)
        table.addRow(row);
    return rows.isEmpty() ? QString() : u'\n' + title + u'\n' + table.toString("  ");
}

QString commandHelp(const QString& call, const Command& command) {
    QList<QStringList> options;
    for (const Option& option : optionsOf(command)) {
        QStringList names;
        for (const QString& name : option.names)
            names << (name.size() == 1 ? "-" : "--") + name;
        options << QStringList{(names.join(", ") + u' ' + option.valueName).trimmed(), option.help};
    }
    QList<QStringList> examples;
    for (const QString& example : command.examples)
        examples << QStringList{call + u' ' + example};
    return Tr::tr("Usage: %1 [options]").arg((call + u' ' + command.arguments).trimmed()) + "\n\n" + command.summary +
           u'\n' + helpSection(Tr::tr("Options:"), options) + helpSection(Tr::tr("Examples:"), examples);
}

QStringList firstExample(const ToolCommands& tool, const Command& command) {
    return {QStringList{"chancery-cli", tool.name, command.verb, command.examples.value(0)}.join(u' ')};
}

QString toolHelp(const ToolCommands& tool) {
    QList<QStringList> verbs;
    QList<QStringList> examples;
    for (const Command& command : tool.commands) {
        verbs << QStringList{command.verb, command.summary};
        examples << firstExample(tool, command);
    }
    return Tr::tr("Usage: chancery-cli %1 VERB [arguments]").arg(tool.name) + "\n\n" + tool.summary + u'\n' +
           helpSection(Tr::tr("Verbs:"), verbs) + helpSection(Tr::tr("Examples:"), examples);
}

QString programHelp(const QList<ToolCommands>& tools) {
    QList<QStringList> names;
    QList<QStringList> examples;
    for (const ToolCommands& tool : tools) {
        names << QStringList{tool.name, tool.summary};
        examples << firstExample(tool, tool.commands.first());
    }
    return Tr::tr("Usage: chancery-cli TOOL VERB [arguments]") + u'\n' + helpSection(Tr::tr("Tools:"), names) +
           helpSection(Tr::tr("Examples:"), examples) + u'\n' +
           Tr::tr("Add --help after a tool or a verb for more. --version shows the version.") + u'\n';
}

Status refuseUsage(const QString& cause, const QString& call, const QStringList& words, Console& console) {
    console.err.write(
        (Diagnostic::error("usage", cause).toString() + u'\n' + Tr::tr("See %1 --help").arg(call) + u'\n').toUtf8());
    if (words.mid(0, words.indexOf("--")).contains("--json"))
        console.out.write(compactJson(errorJson(Diagnostic::error("usage", cause))) + '\n');
    return Status::BadUsage;
}

Status runCommand(const QString& call, const Command& command, const QStringList& words, Console& console) {
    QCommandLineParser parser;
    if (command.verb.isEmpty())
        parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const Option& option : optionsOf(command))
        parser.addOption({option.names, option.help, option.valueName});
    try {
        if (!parser.parse(QStringList{call} + words))
            throw UsageError{parser.errorText()};
        if (parser.isSet("help")) {
            console.out.write(commandHelp(call, command).toUtf8());
            return Status::Done;
        }
        const QStringList given = parser.positionalArguments();
        if (given.size() < command.leastArguments)
            throw UsageError{Tr::tr("this command needs %1").arg(command.arguments)};
        if (command.mostArguments != Command::unlimited && given.size() > command.mostArguments)
            throw UsageError{Tr::tr("\"%1\" is one argument too many").arg(given[command.mostArguments])};
        const StandardInput input(console.in);
        Invocation invocation(parser, console);
        return command.run(invocation);
    } catch (const UsageError& error) {
        return refuseUsage(error.cause, call, words, console);
    }
}

} // namespace

Status dispatch(const QList<ToolCommands>& tools, const QStringList& words, Console& console) {
    const QString program = "chancery-cli";
    const auto show = [&console](const QString& text, bool wasAsked) {
        (wasAsked ? console.out : console.err).write(text.toUtf8());
        return wasAsked ? Status::Done : Status::BadUsage;
    };
    if (words.isEmpty() || asksForHelp(words.first()))
        return show(programHelp(tools), !words.isEmpty());
    if (words.first() == u"--version")
        return show(program + " " CHANCERY_VERSION "\n", true);

    const auto tool = std::ranges::find(tools, words.first(), &ToolCommands::name);
    if (tool == tools.end()) {
        for (const ToolCommands& each : tools) {
            if (const std::optional<Command> command = each.foreignCall ? each.foreignCall(words) : std::nullopt)
                return runCommand(program, *command, words, console);
        }
        return refuseUsage(Tr::tr("there is no tool \"%1\"").arg(words.first()), program, words, console);
    }
    if (words.size() == 1 || asksForHelp(words[1]))
        return show(toolHelp(*tool), words.size() > 1);
    const QString call = program + u' ' + tool->name;
    const auto command = std::ranges::find(tool->commands, words[1], &Command::verb);
    if (command == tool->commands.end())
        return refuseUsage(Tr::tr("%1 has no verb \"%2\"").arg(tool->name, words[1]), call, words, console);
    return runCommand(call + u' ' + command->verb, *command, words.mid(2), console);
}

} // namespace chancery::cli
