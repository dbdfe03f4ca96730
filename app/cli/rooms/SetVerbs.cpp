#include "app/cli/TextTable.h"
#include "app/cli/rooms/Outputs.h"
#include "app/cli/rooms/Verbs.h"
#include "core/common/Tr.h"
#include "core/rooms/Problems.h"
#include "core/rooms/finish/Pack.h"

#include <QElapsedTimer>

namespace chancery::cli {
namespace {

/// The levels of all the files of a command line, and where each came from.
struct PackInput {
    QList<ChosenLevel> sources;
    QList<rooms::Level> levels;
    QStringList paths;

    /// Turns the numbers of levels in all into files and their own levels.
    Diagnostics placed(const Diagnostics& diagnostics) const {
        Diagnostics all;
        for (const Diagnostic& each : diagnostics) {
            const int section = each.anchor.section;
            all << (section < 0 ? Diagnostics{each} : sources[section].placed({rooms::outOfLevel(each)}));
        }
        return all;
    }
};

Result<PackInput> readPackInput(const Invocation& call) {
    PackInput input;
    Diagnostics found;
    for (const QString& path : call.arguments()) {
        const Result<ChosenLevel> chosen = chooseLevel(call, path);
        found << chosen.diagnostics;
        if (!chosen)
            continue;

        input.paths << path << chosen->file.path;
        const QList<rooms::Level>& levels = chosen->file.set.levels;
        for (qsizetype index = 0; index < levels.size(); ++index) {
            if (call.isSet("level") && index != chosen->index)
                continue;
            input.levels << withSearchOptions(call, levels[index]);
            input.sources << ChosenLevel{chosen->file, index};
        }
    }
    return Result<PackInput>::unlessErrors(input, found);
}

rooms::PackOptions chosenPackOptions(const Invocation& call) {
    if (!call.isSet("o"))
        throw UsageError{Tr::tr("this command needs -o PATH")};
    const QStringList orders{"given", "length", "interest"};
    rooms::PackOptions options{
        .formatId = call.outputFormat(rooms::packFormats()),
        .finish = chosenFinish(call).value_or(rooms::FinishKind::Teleports),
        .order = static_cast<rooms::PackOrder>(orders.indexOf(call.choice("order", orders, "length"))),
        .ruleset = chosenRuleset(call).value_or(rooms::Ruleset::Ms),
        .limits = searchLimits(call)};
    if (options.formatId == u"xsb" && call.isSet("finish"))
        throw UsageError{Tr::tr("a sokoban collection takes no --finish")};
    options.limits.onProgress = {};
    return options;
}

void printPacked(const Invocation& call, const QList<rooms::PackedLevel>& packed, const OutputFiles& files) {
    TextTable table("rllr");
    table.addRow({Tr::tr("Level"), Tr::tr("Title"), Tr::tr("Password"), Tr::tr("Pushes")});
    Json levels = Json::array();
    for (const rooms::PackedLevel& each : packed) {
        const rooms::Level& level = each.level;
        table.addRow({QString::number(level.number), level.title.simplified(), level.password,
                      each.length ? QString::number(*each.length) : QString()});
        levels.append(Json::object({{"title", level.title},
                                    {"password", level.password},
                                    {"length", each.length ? Json(*each.length) : Json()},
                                    {"moves", level.solution}}));
    }

    QStringList paths;
    for (const OutputFile& file : files)
        paths << file.path;
    call.print(table.toString() + u'\n' + Tr::tr("Wrote %1").arg(paths.join(", ")));
    call.printJson(Json::object({{"levels", levels}, {"files", paths}}));
}

} // namespace

Status packSet(Invocation& call) {
    rooms::PackOptions options = chosenPackOptions(call);
    rooms::Engine engine(engineOptions(call));
    const Result<PackInput> input = readPackInput(call);
    if (!input)
        return call.fail(input.diagnostics);
    call.report(input.diagnostics);
    const QString path = call.value("o");
    if (const Diagnostics errors = checkOutputPath(path, input->paths); !errors.isEmpty())
        return call.fail(errors);

    ProgressLine progress(call);
    QElapsedTimer clock;
    clock.start();
    if (call.wantsProgress())
        options.onLevel = [&](qsizetype index) {
            progress.show(Tr::tr("level %1 of %2").arg(index + 1).arg(input->levels.size()),
                          static_cast<double>(clock.elapsed()) / 1000);
        };
    const Result<QList<rooms::PackedLevel>> packed = packLevels(engine, input->levels, options);
    clearProgress(call);
    if (!packed)
        return failAfterSearch(call, input->placed(packed.diagnostics));
    call.report(input->placed(packed.diagnostics));

    Result<OutputFiles> files = packFiles(*packed, options, path);
    files.diagnostics = inFile(files.diagnostics, path);
    if (const Status written = call.write(files, input->paths); written != Status::Done)
        return written;
    printPacked(call, *packed, *files);
    return std::ranges::all_of(*packed, &rooms::PackedLevel::isComplete) ? Status::Done : Status::Stopped;
}

Status checkLevels(Invocation& call) {
    const Result<rooms::LoadedSet> file = rooms::loadSet(call.arguments().first(), call.value("entry"));
    if (!file)
        return call.printProblems(file.diagnostics);
    const QString formatId =
        file->set.origin.format == u"ccl" && file->set.openedAs == u"zip" ? "ccl" : file->set.openedAs;
    return call.printProblems(file.diagnostics + inFile(checkSet(file->set, formatId), file->path));
}

} // namespace chancery::cli
