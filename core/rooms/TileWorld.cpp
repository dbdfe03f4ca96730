#include "core/rooms/TileWorld.h"

#include "core/common/Files.h"
#include "core/common/Tr.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/Tws.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace chancery::rooms {
namespace {

constexpr auto tileWorldSetting = "tileWorldProgram";

} // namespace

QString tileWorldProgram() {
    const QStringList candidates{qEnvironmentVariable("CHANCERY_TILE_WORLD"),
                                 QSettings().value(tileWorldSetting).toString(), "tworld", "tworld2",
                                 "/usr/games/tworld"};
    for (const QString& candidate : candidates) {
        if (QString program = QStandardPaths::findExecutable(candidate); QFileInfo(program).isFile())
            return program;
    }
    return {};
}

void rememberTileWorldProgram(const QString& path) {
    QSettings().setValue(tileWorldSetting, path);
}

Result<QStringList> stageForTileWorld(const Level& level, Ruleset ruleset, const QString& folder) {
    LevelSet set{{level}, ruleset};
    set.levels.first().number = 1;
    set.levels.first().password = "PLAY";
    const Result<QByteArray> levels = writeCcl(set);
    if (!levels)
        return levels.diagnostics;
    OutputFiles files{{folder + "/data/level.dat", *levels},
                      {folder + "/sets/level.dac", writeDac("level.dat", ruleset)}};
    if (const Result<QByteArray> solutions = writeTws(set))
        files << OutputFile{folder + "/level.dac.tws", *solutions};
    if (const Diagnostics errors = writeFiles(files, MissingFolders::Create); !errors.isEmpty())
        return errors;
    return QStringList{"-L", folder + "/sets", "-D", folder + "/data", "-S", folder, "level.dac"};
}

std::optional<bool> tileWorldAccepts(const Level& level, Ruleset ruleset) {
    constexpr int patience = 10'000;
    const QTemporaryDir folder;
    if (tileWorldProgram().isEmpty() || !folder.isValid())
        return std::nullopt;
    const Result<QStringList> arguments = stageForTileWorld(level, ruleset, folder.path());
    if (!arguments)
        return std::nullopt;
    QProcess process;
    process.setWorkingDirectory(QFileInfo(tileWorldProgram()).path()); // On Windows it looks for its pictures there.
    process.start(tileWorldProgram(), QStringList{"-b", "-r"} + *arguments);
    if (!process.waitForFinished(patience) || process.exitCode() != 0)
        return std::nullopt;
    // Its exit status is 0 for an invalid solution too.
    static const QRegularExpression oneValid("\\bValid solutions:\\s*1\\b");
    return QString::fromLatin1(process.readAllStandardOutput()).contains(oneValid);
}

QString tileWorldVerdict(const Level& level) {
    if (!level.hasFreshSolution() || tileWorldObjection(level))
        return {};
    const std::optional<bool> ms = tileWorldAccepts(level, Ruleset::Ms);
    const std::optional<bool> lynx = tileWorldAccepts(level, Ruleset::Lynx);
    if (!ms || !lynx)
        return Tr::tr("The solution has not been replayed in Tile World.");
    if (*ms && *lynx)
        return Tr::tr("Tile World accepts the solution under MS and Lynx rules.");
    if (*ms || *lynx)
        return Tr::tr("Tile World accepts the solution under %1 rules only.")
            .arg(rulesetName(*ms ? Ruleset::Ms : Ruleset::Lynx));
    return Tr::tr("Tile World rejects the solution: its rules differ for this room's special tiles.");
}

} // namespace chancery::rooms
