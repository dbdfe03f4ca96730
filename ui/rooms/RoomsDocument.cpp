#include "ui/rooms/RoomsDocument.h"

#include "core/rooms/Editing.h"
#include "core/rooms/Problems.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/SetFile.h"

namespace chancery::ui {
namespace {

Result<Loaded<rooms::LevelSet>> readLevelSet(const QString& path) {
    const Result<rooms::LoadedSet> loaded = rooms::loadSet(path);
    if (!loaded)
        return loaded.diagnostics;
    return {{loaded->set, loaded->path, loaded->set.openedAs}, loaded.diagnostics};
}

} // namespace

RoomsDocument::RoomsDocument() : OpenDocumentOf({readLevelSet, rooms::writeSetFile, rooms::readSetFile}) {}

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
    if (value().levels.size() > 1)
        formats.removeIf([](const FormatInfo& format) { return holdsOneLevel(format.id); });

    for (const QString& id : QStringList{origin().formatId, "ccl", "chancery"}) {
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
    return format ? format->write(value(), path) : Result<OutputFiles>();
}

/// Only a set that has a file is held to what that file's format can hold.
void RoomsDocument::check() {
    const auto findProblems = [set = value(), index = shownLevel(), formatId = origin().formatId](const Job&) {
        const bool isUndrawn = set.levels.isEmpty() || set.levels[index].cells == rooms::newLevel().cells;
        return isUndrawn ? Diagnostics() : problemsOf(set, index, formatId);
    };
    m_checking.run(findProblems, [this](const Diagnostics& problems) { setValueProblems(problems); });
}

} // namespace chancery::ui
