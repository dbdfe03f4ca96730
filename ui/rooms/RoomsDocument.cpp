#include "ui/rooms/RoomsDocument.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/Problems.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/SetFile.h"
#include "core/rooms/formats/ZipSet.h"

namespace chancery::ui {
namespace {

/// Of an archive's several sets the first is opened, and the editor then asks.
Result<rooms::LoadedSet> loadSomeSet(const QString& path, const QString& entry) {
    Result<rooms::LoadedSet> loaded = rooms::loadSet(path, entry);
    if (loaded || firstError(loaded.diagnostics).id != u"several-sets")
        return loaded;

    const QString first = rooms::setsInZip(readFile(path).value.value_or(QByteArray())).value(0);
    loaded = rooms::loadSet(path, first);
    loaded.diagnostics << Diagnostic::warning(
        "several-sets", Tr::tr("the archive holds several sets, and this is %1").arg(first), {.file = path});
    return loaded;
}

/// An archive's entry is kept as a workbook's sheet is.
Result<Loaded<rooms::LevelSet>> readLevelSet(const QString& path, const sheets::ReadChoices& choices) {
    const Result<rooms::LoadedSet> loaded = loadSomeSet(path, choices.sheet);
    if (!loaded)
        return loaded.diagnostics;
    const bool isWritable = formatById(rooms::setFormats(), loaded->set.openedAs)->write != nullptr;
    return {{loaded->set, loaded->path, isWritable ? loaded->set.openedAs : QString()}, loaded.diagnostics};
}

} // namespace

RoomsDocument::RoomsDocument() : OpenDocumentOf({nullptr, rooms::writeSetFile, rooms::readSetFile, readLevelSet}) {}

bool RoomsDocument::holdsOneLevel(const QString& formatId) {
    return formatId == u"c2m" || formatId == u"room";
}

qsizetype RoomsDocument::shownLevel() const {
    return std::max<qsizetype>(0, std::min<qsizetype>(settings()["level"].toInteger(), value().levels.size() - 1));
}

void RoomsDocument::setShownLevel(qsizetype index) {
    setSetting("level", index);
    check();
}

void RoomsDocument::startNew() {
    rooms::LevelSet set{.origin = {"ccl"}, .openedAs = "ccl"};
    insertLevel(set, 0, rooms::newLevel());
    document().reset(set);
}

bool RoomsDocument::savesWhole(const QString& formatId) const {
    const Result<OutputFiles> files = filesToSave(formatId, {});
    return files && std::ranges::none_of(files.diagnostics, isLoss);
}

QList<FormatInfo> RoomsDocument::saveFormats() const {
    QList<FormatInfo> formats = readableFormats(rooms::setFormats());
    formats.removeIf([](const FormatInfo& format) { return !formatById(rooms::setFormats(), format.id)->write; });
    if (value().levels.size() > 1)
        formats.removeIf([](const FormatInfo& format) { return holdsOneLevel(format.id); });

    for (const QString& id :
         QStringList{origin().formatId, value().origin.format == u"xsb" ? "xsb" : "ccl", "chancery"}) {
        const qsizetype index = std::ranges::find(formats, id, &FormatInfo::id) - formats.begin();
        if (index < formats.size() && savesWhole(id)) {
            formats.move(index, 0);
            break;
        }
    }
    return formats;
}

Result<OutputFiles> RoomsDocument::filesToSave(const QString& formatId, const QString& path) const {
    const Format<rooms::LevelSet>* format = formatById(rooms::setFormats(), formatId);
    return format && format->write ? format->write(value(), path) : Result<OutputFiles>();
}

/// Only a set that has a file is held to what that file's format can hold.
void RoomsDocument::check() {
    const auto findProblems = [set = value(), index = shownLevel(), formatId = origin().formatId](const Job&) {
        return set.levels.isEmpty() || isUndrawn(set.levels[index]) ? Diagnostics() : problemsOf(set, index, formatId);
    };
    m_checking.run(findProblems, [this](const Diagnostics& problems) { setValueProblems(problems); });
}

} // namespace chancery::ui
