#include "ui/documents/DocumentManager.h"

#include "core/common/Tr.h"
#include "ui/documents/SessionFiles.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>

namespace chancery::ui {

DocumentManager::DocumentManager(QList<DocumentType> types, QString dataFolder)
    : m_types(std::move(types)), m_dataFolder(std::move(dataFolder)), m_currentToolId(m_types.first().id) {
    connect(&m_loading, &JobQueue::busyChanged, this, &DocumentManager::discardUnread);
}

DocumentManager::~DocumentManager() {
    m_undoGroup.blockSignals(true);
}

const DocumentType* DocumentManager::typeWithId(const QString& toolId) const {
    const auto found = std::ranges::find(m_types, toolId, &DocumentType::id);
    return found == m_types.end() ? nullptr : &*found;
}

QList<OpenDocument*> DocumentManager::documents() const {
    QList<OpenDocument*> open;
    for (const Slot& slot : m_slots) {
        if (slot.isOpen)
            open << slot.document.get();
    }
    return open;
}

QList<OpenDocument*> DocumentManager::documentsOf(const QString& toolId) const {
    QList<OpenDocument*> open = documents();
    open.removeIf([&toolId](const OpenDocument* document) { return document->toolId() != toolId; });
    return open;
}

OpenDocument* DocumentManager::currentOf(const QString& toolId) const {
    const auto found = std::ranges::find(m_recentlyShown, toolId, &OpenDocument::toolId);
    return found == m_recentlyShown.end() ? nullptr : *found;
}

OpenDocument* DocumentManager::documentAt(const QString& path) const {
    for (OpenDocument* document : documents()) {
        if (document->ownsFile(path))
            return document;
    }
    return nullptr;
}

std::optional<Diagnostic> DocumentManager::refuseOpenFiles(const OutputFiles& files, const OpenDocument* writer) const {
    for (const OpenDocument* document : documents()) {
        for (const OutputFile& file : files) {
            if (document == writer || !document->ownsFile(file.path))
                continue;
            const QString cause = Tr::tr("nothing was written, because this would replace a file of the open document "
                                         "\"%1\"; choose another name or folder");
            return Diagnostic::error("file-is-open", cause.arg(document->name()), {.file = file.path});
        }
    }
    return std::nullopt;
}

void DocumentManager::showTool(const QString& toolId) {
    if (OpenDocument* document = currentOf(toolId))
        return show(*document);

    emit currentAboutToChange();
    m_currentToolId = toolId;
    announceCurrent();
}

void DocumentManager::show(OpenDocument& document) {
    emit currentAboutToChange();
    m_recentlyShown.removeOne(&document);
    m_recentlyShown.prepend(&document);
    m_currentToolId = document.toolId();
    announceCurrent();
}

void DocumentManager::setRecentlyShown(const QList<OpenDocument*>& shown) {
    std::ranges::stable_sort(m_recentlyShown, {},
                             [&shown](OpenDocument* document) { return static_cast<size_t>(shown.indexOf(document)); });
}

void DocumentManager::announceCurrent() {
    const OpenDocument* document = current();
    m_undoGroup.setActiveStack(document ? &document->undoStack() : nullptr);
    emit currentChanged();
}

OpenDocument& DocumentManager::reserve(const DocumentType& type) {
    m_slots.push_back({type.create()});
    m_slots.back().document->enrol(type.id, ++m_lastSerial);
    return *m_slots.back().document;
}

void DocumentManager::admit(OpenDocument& document) {
    for (Slot& slot : m_slots) {
        if (slot.document.get() == &document)
            slot.isOpen = true;
    }
    noteStandingFile(document);
    m_recentlyShown << &document;
    m_undoGroup.addStack(&document.undoStack());
    emit added(&document);
}

void DocumentManager::admitAndShow(OpenDocument& document) {
    admit(document);
    show(document);
    if (QGuiApplication::modalWindow()) // The placeholder may be what the dialog is about.
        return;

    for (OpenDocument* other : documentsOf(document.toolId())) {
        if (other != &document && other->role() == OpenDocument::Role::Placeholder)
            close(*other);
    }
}

void DocumentManager::close(OpenDocument& document) {
    const bool wasCurrent = &document == current();
    for (Slot& slot : m_slots) {
        if (slot.document.get() == &document)
            slot.isOpen = false;
    }
    m_recentlyShown.removeOne(&document);
    m_undoGroup.removeStack(&document.undoStack());
    emit removed(&document);
    discard(document);
    if (wasCurrent)
        announceCurrent();
}

void DocumentManager::discard(OpenDocument& document) {
    std::erase_if(m_slots, [&document](const Slot& slot) { return slot.document.get() == &document; });
}

/// Reading that was stopped, or that threw, leaves its document empty.
void DocumentManager::discardUnread() {
    if (!m_loading.isBusy())
        std::erase_if(m_slots, [](const Slot& slot) { return !slot.isOpen; });
    emit loadingChanged();
}

bool DocumentManager::isLoading(const QString& toolId) const {
    return std::ranges::any_of(
        m_slots, [&toolId](const Slot& slot) { return !slot.isOpen && slot.document->toolId() == toolId; });
}

void DocumentManager::stopLoading() {
    m_loading.cancel();
}

void DocumentManager::open(const QString& path) {
    if (!QFileInfo::exists(path)) {
        emit openingFailed(readFile(path).diagnostics);
        return;
    }
    if (OpenDocument* already = documentAt(path))
        return show(*already);

    const QList<Claimant> claimants = claimantsOf(m_types, path);
    if (claimants.isEmpty()) {
        const QString cause = Tr::tr("none of Chancery's tools reads this kind of file");
        emit openingFailed({Diagnostic::error("unknown-format", cause, {.file = path})});
        return;
    }

    // Each claimant gets a document now, so that judging and reading are one job and files open in their order.
    QList<OpenDocument*> reserved;
    Readers readers;
    for (const Claimant& claimant : claimants) {
        reserved << &reserve(*claimant.type);
        readers.insert(claimant.type->id, reserved.last()->reader());
    }
    m_loading.add([=, current = m_currentToolId](const Job&) { return judge(path, claimants, readers, current); },
                  [this, path, reserved](const Verdict& verdict) { followVerdict(path, verdict, reserved); });
}

DocumentManager::Verdict DocumentManager::judge(const QString& path, const QList<Claimant>& claimants,
                                                const Readers& readers, const QString& currentToolId) {
    QList<Claimant> best = bestClaimants(claimants, path, currentToolId);
    if (std::ranges::none_of(best, [](const Claimant& each) { return each.type->importing.has_value(); }))
        best.resize(1); // Their claims rest on the first bytes alone, which is no ground for a question.
    if (best.size() > 1 || best.first().fit.isUnsure)
        return {best};
    return {best, readers[best.first().type->id](path)};
}

void DocumentManager::followVerdict(const QString& path, const Verdict& verdict, const QList<OpenDocument*>& reserved) {
    OpenDocument* chosen = nullptr;
    for (OpenDocument* document : reserved) {
        if (verdict.reading && document->toolId() == verdict.claimants.first().type->id)
            chosen = document;
        else
            discard(*document);
    }

    if (chosen)
        finishOpening(*chosen, *verdict.reading);
    else
        emit openingNeedsChoice(path, verdict.claimants);
}

void DocumentManager::openWith(const DocumentType& type, const QString& path, const sheets::ReadChoices& choices) {
    if (OpenDocument* already = documentAt(path)) {
        if (already->toolId() != type.id) {
            const QString cause = Tr::tr("this file is open in another tool; close it there first");
            emit openingFailed({Diagnostic::error("file-is-open", cause, {.file = path})});
            return;
        }
        already->setReadChoices(choices);
        already->reload();
        return show(*already);
    }

    OpenDocument* document = &reserve(type);
    document->setReadChoices(choices);
    m_loading.add([read = document->reader(), path](const Job&) { return read(path); },
                  [this, document](const ReadResult& reading) { finishOpening(*document, reading); });
}

void DocumentManager::finishOpening(OpenDocument& document, const ReadResult& reading) {
    if (!reading) {
        discard(document);
        emit openingFailed(reading.diagnostics);
        return;
    }

    // Only now is it known which document the file leads to: a .dac names a set, and one sheet its campaign.
    if (OpenDocument* already = documentAt(reading->origin.path)) {
        discard(document);
        return show(*already);
    }

    document.startFrom(*reading);
    document.setFileProblems(reading.diagnostics);
    admitAndShow(document);
    emit opened(&document);
}

void DocumentManager::startNew(const DocumentType& type, const QString& starterId) {
    QStringList taken;
    for (const OpenDocument* other : documentsOf(type.id))
        taken << other->name();
    QString name = Tr::tr("Untitled");
    for (int number = 2; taken.contains(name); ++number)
        name = Tr::tr("Untitled %1").arg(number);

    OpenDocument& document = reserve(type);
    document.startNew();
    document.setIdentity(name);
    if (!starterId.isEmpty())
        document.setSetting("starter", starterId);
    admitAndShow(document);
}

void DocumentManager::openExample(const DocumentType& type, const DocumentType::Example& example,
                                  OpenDocument::Role role) {
    OpenDocument& document = reserve(type);
    const ReadResult reading = document.reader()(example.path);
    if (!reading)
        return finishOpening(document, reading);

    document.startAsCopyOf(*reading);
    document.setIdentity(example.title, role);
    admitAndShow(document);
}

QString DocumentManager::standingPath(const DocumentType& type) const {
    return QDir(m_dataFolder).filePath(type.standingFile->fileName);
}

void DocumentManager::noteStandingFile(OpenDocument& document) const {
    const DocumentType& type = *typeWithId(document.toolId());
    if (type.standingFile && document.ownsFile(standingPath(type)))
        document.setIdentity(type.standingFile->title, OpenDocument::Role::Standing);
}

void DocumentManager::openStandingFile(const DocumentType& type) {
    const QString path = standingPath(type);
    Diagnostics errors;
    if (!QFileInfo::exists(path))
        errors = writeFiles({{path, type.standingFile->firstContents()}}, MissingFolders::Create);

    OpenDocument& document = reserve(type);
    const ReadResult reading = errors.isEmpty() ? document.reader()(path) : ReadResult(errors);
    if (!reading || documentAt(path))
        return finishOpening(document, reading);

    document.startFrom(*reading);
    admitAndShow(document);
}

void DocumentManager::restore(const QList<SessionEntry>& entries, const std::function<void(qsizetype)>& settled) {
    QList<std::pair<OpenDocument*, qsizetype>> reserved;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (const DocumentType* type = typeWithId(entries[index].toolId))
            reserved.append({&reserve(*type), index});
    }

    // What was shown last is read first, and so is again the current document of its tool.
    std::ranges::stable_sort(reserved, {}, [&entries](const auto& each) { return entries[each.second].shownRank; });
    for (const std::pair<OpenDocument*, qsizetype>& each : std::as_const(reserved)) {
        const SessionEntry& entry = entries[each.second];
        each.first->restoreReadChoices(entry);
        const auto read = [reader = each.first->reader(), path = entry.origin.path](const Job&) {
            return path.isEmpty() ? ReadResult() : reader(path);
        };
        m_loading.add(read, [this, each, entry, settled](const ReadResult& reading) {
            if (finishRestoring(*each.first, entry, reading))
                settled(each.second);
        });
    }
}

bool DocumentManager::finishRestoring(OpenDocument& document, const SessionEntry& entry, const ReadResult& reading) {
    // Two running copies can have had one file open. Unsaved work is never dropped for that.
    OpenDocument* twin = entry.origin.path.isEmpty() ? nullptr : documentAt(entry.origin.path);
    const bool isRedundant = twin && !entry.isModified;
    const bool isGone = !reading && !entry.snapshot;
    if (isRedundant || isGone) {
        discard(document);
        if (isGone)
            emit openingFailed(reading.diagnostics);
        return true;
    }

    SessionEntry wanted = entry;
    std::optional<OpenDocument::Reading> onDisk = reading.value;
    if (twin && twin->isModified()) {
        wanted.origin = {};
        wanted.name = Tr::tr("%1 (other edits)").arg(entry.name);
        onDisk.reset();
    } else if (twin) {
        close(*twin);
    }

    if (const Diagnostics errors = document.startRestored(wanted, onDisk); !errors.isEmpty()) {
        discard(document);
        emit openingFailed(errors);
        return false;
    }
    if (entry.isPlaceholder)
        document.setIdentity(entry.name, OpenDocument::Role::Placeholder);
    if (document.state() != FileState::Deleted)
        document.setFileProblems(reading.diagnostics);
    admit(document);
    if (&document == current())
        announceCurrent();
    return true;
}

} // namespace chancery::ui
