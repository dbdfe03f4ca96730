#include "core/rooms/formats/Formats.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/RoomText.h"
#include "core/rooms/formats/SetFile.h"
#include "core/rooms/formats/Tws.h"
#include "core/rooms/formats/ZipSet.h"
#include "core/rooms/formats/c2m/C2g.h"
#include "core/rooms/formats/c2m/C2m.h"
#include "core/rooms/formats/sokoban/Slc.h"
#include "core/rooms/formats/sokoban/Xsb.h"

#include <QDir>

namespace chancery::rooms {
namespace {

using SetReader = std::function<Result<LevelSet>(const QByteArray&, const QString&)>;
using SetWriter = std::function<Result<OutputFiles>(const LevelSet&, const QString&)>;

SetReader wholeReader(Result<LevelSet> (*read)(const QByteArray&)) {
    return [read](const QByteArray& bytes, const QString& /*file*/) { return read(bytes); };
}

SetWriter wholeWriter(Result<QByteArray> (*write)(const LevelSet&)) {
    return [write](const LevelSet& set, const QString& path) { return oneFile(path, write(set)); };
}

SetReader singleReader(Result<Level> (*read)(const QByteArray&)) {
    return [read](const QByteArray& bytes, const QString& file) -> Result<LevelSet> {
        Result<Level> level = read(bytes);
        if (!level)
            return level.diagnostics;
        if (level->origin.format == u"room")
            level->title = QFileInfo(file).completeBaseName();
        return {{.levels = {*level}}, level.diagnostics};
    };
}

SetWriter singleWriter(Result<QByteArray> (*write)(const Level&)) {
    return [write](const LevelSet& set, const QString& path) -> Result<OutputFiles> {
        if (set.levels.size() != 1)
            return Diagnostic::error(
                "cannot-hold", Tr::tr("this format holds one level, and the set has %1; choose one, or another format")
                                   .arg(set.levels.size()));
        return oneFile(path, write(set.levels.first()));
    };
}

/// Room text has no mark of its own, so it is told from a sokoban collection by reading as a room that is not one.
bool looksLikeRoomText(const QByteArray& head) {
    const QStringList lines = splitLines(decodeText(head).text);
    return std::ranges::any_of(lines,
                               [](const QString& line) {
                                   return line.startsWith(u"!finish ") || line.startsWith(u"!link ") ||
                                          line.startsWith(u"!thin ");
                               }) ||
           (head.contains('T') && readRoomText(head) && !head.contains('.') && !head.contains('*'));
}

Result<LevelSet> readScript(const QByteArray& bytes, const QString& file) {
    return readC2g(bytes, MapFolder::onDisk(QFileInfo(file).path()));
}

Result<OutputFiles> dacFiles(const LevelSet& set, const QString& path) {
    const QString wanted = set.fileName.isEmpty() ? QFileInfo(path).completeBaseName() + ".ccl" : set.fileName;
    const QString name = nameForTileWorld(wanted);
    const QByteArray existing = readFile(path).value.value_or(set.dac);
    Result<OutputFiles> files =
        name == set.fileName ? OutputFiles() : oneFile(QFileInfo(path).dir().filePath(name), writeCcl(set));
    if (!files)
        return files;

    files->prepend({path, writeDac(name, set.ruleset, existing)});
    if (name != wanted)
        files.diagnostics << Diagnostic::warning(
            "space-in-name",
            Tr::tr("Tile World cannot open a set whose name has a space, so it gets the copy %1").arg(name));
    return files;
}

Result<OutputFiles> twsFiles(const LevelSet& set, const QString& path) {
    const Result<QByteArray> existing = QFileInfo(path).isFile() ? readFile(path) : QByteArray();
    if (!existing)
        return existing.diagnostics;
    Result<OutputFiles> files = oneFile(path, writeTws(set, *existing));
    files.diagnostics = inFile(files.diagnostics, path);
    return files;
}

std::optional<QString> setNamedBy(const QString& dacPath, const QString& name) {
    const QDir beside = QFileInfo(dacPath).dir();
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QDir& folder : {beside, QDir(beside.filePath("../data"))}) {
            for (const QString& entry : folder.entryList(QDir::Files)) {
                if (entry.compare(name, sensitivity) == 0)
                    return QDir::cleanPath(folder.filePath(entry));
            }
        }
    }
    return std::nullopt;
}

Result<LoadedSet> readSet(const QByteArray& bytes, const QString& path, const QString& entry = {}) {
    const Format<LevelSet>* format = formatToRead(setFormats(), path, bytes.left(64 * 1024));
    // A walled room with goals is valid in both notations.
    if (const auto* room = formatById(setFormats(), "room");
        (!format || format->info.id == u"xsb") && room->info.matchesExtension(path))
        format = room;
    if (!format)
        return Diagnostic::error("unknown-format",
                                 Tr::tr("this is not a CCL, C2M, C2G, XSB, SLC, zip, room or Chancery level file"),
                                 {.file = path});
    Result<LevelSet> set = format->info.id == u"zip" ? readZipSet(bytes, entry) : format->read(bytes, path);
    if (!set)
        return inFile(set.diagnostics, path);
    if (set->levels.isEmpty())
        return Diagnostic::error("no-levels", Tr::tr("the set has no levels"), {.file = path});
    if (format->info.id == u"ccl" && !path.startsWith(u':'))
        set->fileName = QFileInfo(path).fileName();
    set->openedAs = format->info.id;
    return {{*set, path}, inFile(set.diagnostics, path)};
}

Result<LoadedSet> withSolutionsBeside(Result<LoadedSet> loaded, const QString& path) {
    if (loaded && loaded->set.openedAs == u"ccl" && QFileInfo(solutionsPathOf(path)).isFile())
        takeOwnSolutions(loaded->set, readFile(solutionsPathOf(path)).value.value_or(QByteArray()));
    return loaded;
}

} // namespace

const FormatTable<LevelSet>& setFormats() {
    static const FormatTable<LevelSet> table{
        {{"ccl", Tr::tr("CCL level set"), {"ccl", "dat"}}, looksLikeCcl, wholeReader(readCcl), wholeWriter(writeCcl)},
        {{"chancery", Tr::tr("Chancery level set"), {"rooms"}},
         looksLikeSetFile,
         wholeReader(readSetFile),
         [](const LevelSet& set, const QString& path) { return oneFile(path, writeSetFile(set)); }},
        {{"c2m", Tr::tr("C2M level"), {"c2m"}},
         [](const QByteArray& head) { return head.startsWith("CC2M"); },
         singleReader(readC2m),
         singleWriter(writeC2m)},
        {{"zip", Tr::tr("Zipped levels"), {"zip"}},
         looksLikeZip,
         [](const QByteArray& bytes, const QString& /*file*/) { return readZipSet(bytes); }},
        {{"slc", Tr::tr("SLC collection"), {"slc", "xml"}}, looksLikeSlc, wholeReader(readSlc)},
        {{"c2g", Tr::tr("Chip's Challenge 2 set"), {"c2g"}}, looksLikeC2g, readScript},
        {{"room", Tr::tr("Room text"), {"room"}},
         looksLikeRoomText,
         singleReader(readRoomText),
         singleWriter(writeRoomText)},
        {{"xsb", Tr::tr("XSB collection"), {"xsb", "sok", "txt"}},
         looksLikeXsb,
         wholeReader(readXsb),
         wholeWriter(writeXsb)},
        {.info = {"dac", Tr::tr("Tile World settings"), {"dac"}}, .write = dacFiles},
        {.info = {"tws", Tr::tr("Tile World solutions"), {"tws"}}, .write = twsFiles}};
    return table;
}

Result<LoadedSet> loadSet(const QString& path, const QString& entry) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.diagnostics;
    if (!looksLikeDac(bytes->left(1024)) && (looksLikeCcl(*bytes) || !path.endsWith(u".dac", Qt::CaseInsensitive)))
        return withSolutionsBeside(readSet(*bytes, path, entry), path);

    const Result<DacFile> dac = readDac(*bytes);
    if (!dac)
        return inFile(dac.diagnostics, path);
    const std::optional<QString> setPath = setNamedBy(path, dac->setFile);
    if (!setPath)
        return Diagnostic::error(
            "cannot-read",
            Tr::tr("the set \"%1\" is neither beside this file nor in ../data").arg(excerpt(dac->setFile)),
            {.file = path, .line = 1});
    const Result<QByteArray> setBytes = readFile(*setPath);
    Result<LoadedSet> loaded = setBytes ? readSet(*setBytes, *setPath) : setBytes.diagnostics;
    if (loaded) {
        loaded->set.dac = *bytes;
        loaded->set.ruleset = dac->ruleset.value_or(loaded->set.ruleset);
    }
    return withSolutionsBeside(loaded, path);
}

} // namespace chancery::rooms
