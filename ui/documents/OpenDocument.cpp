#include "ui/documents/OpenDocument.h"

#include "core/common/Tr.h"
#include "ui/documents/SessionFiles.h"

#include <QFileInfo>

namespace chancery::ui {
namespace {

constexpr char readChoicesKey[] = "readChoices";

/// What the files held when the entry was kept. Version 1 did not record it, so there a newer file counts as changed.
Fingerprints knownFiles(const SessionEntry& entry, const Fingerprints& onDisk) {
    if (!entry.origin.files.isEmpty())
        return entry.origin.files;

    Fingerprints known = onDisk;
    for (auto file = known.begin(); file != known.end(); ++file) {
        if (QFileInfo(file.key()).lastModified() > entry.time)
            file.value() = "unknown";
    }
    if (known.isEmpty())
        known.insert(entry.origin.path, "unknown");
    return known;
}

} // namespace

void OpenDocument::follow(DocumentBase& history) {
    m_history = &history;
    m_autosave.setSingleShot(true);
    connect(&history, &DocumentBase::changed, this, &OpenDocument::followValue);
    connect(&history.undoStack(), &QUndoStack::cleanChanged, this, &OpenDocument::followHistory);
    connect(&m_file, &FileBinding::diskChanged, this, &OpenDocument::followDisk);
    connect(&m_reloading, &JobRunner::busyChanged, this, &OpenDocument::stateChanged);
    connect(&m_autosave, &QTimer::timeout, this, &OpenDocument::saveIfStanding);
}

void OpenDocument::enrol(const QString& toolId, int serial) {
    m_toolId = toolId;
    m_serial = serial;
}

void OpenDocument::setIdentity(const QString& name, Role role) {
    m_name = name;
    m_role = role;
    emit stateChanged();
}

sheets::ReadChoices OpenDocument::readChoices() const {
    return choicesFromJson(m_settings[readChoicesKey]);
}

void OpenDocument::setReadChoices(const sheets::ReadChoices& choices) {
    setSetting(readChoicesKey, choicesAsJson(choices));
}

void OpenDocument::restoreReadChoices(const SessionEntry& entry) {
    setSetting(readChoicesKey, entry.settings[readChoicesKey]);
}

void OpenDocument::startFrom(const Reading& reading) {
    m_file.attach(reading.origin);
    m_name = QFileInfo(origin().path).fileName();
    reading.deliver(std::nullopt);
    didRead();
}

void OpenDocument::startAsCopyOf(const Reading& reading) {
    reading.deliver(std::nullopt);
}

Diagnostics OpenDocument::startRestored(const SessionEntry& entry, const std::optional<Reading>& onDisk) {
    m_settings = entry.settings;
    if (onDisk)
        startFrom(*onDisk);
    if (onDisk && !entry.isModified)
        return {};

    const Result<Delivery> kept = readSnapshot(entry.snapshot.value_or(QByteArray()));
    if (!kept)
        return inFile(kept.diagnostics, entry.name);

    m_name = entry.name;
    const bool hasFile = !entry.origin.path.isEmpty();
    if (onDisk) {
        (*kept)(Tr::tr("Restore Unsaved Work"));
    } else {
        (*kept)(std::nullopt);
        if (entry.isModified || hasFile)
            undoStack().resetClean();
    }
    if (undoStack().isClean())
        return {};

    apply(FileEvent::Recover);
    if (hasFile) {
        // The edits were made to the file as it was then. If it has changed since, Save must ask.
        m_file.attach({entry.origin.path, entry.origin.formatId, knownFiles(entry, origin().files)});
        m_file.checkDisk();
    }
    return {};
}

bool OpenDocument::write(const QString& path, const QString& formatId, const Result<OutputFiles>& files) {
    const bool isAnotherFile = !isSameFile(path, origin().path);
    const Diagnostics errors = files ? m_file.write(path, formatId, *files) : files.diagnostics;
    if (hasErrors(errors)) {
        setFileProblems(errors);
        return false;
    }

    if (m_role != Role::Standing)
        setIdentity(QFileInfo(origin().path).fileName());
    if (isAnotherFile) // It has the usual headings, but may keep the encoding.
        setReadChoices({readChoices().encoding});
    m_reloading.cancel();
    undoStack().setClean();
    apply(FileEvent::Sync);
    didSave();
    setFileProblems(files.diagnostics);

    // Editing can take a document past a limit of its reader. That must be known while it can still be mended.
    m_verifying.run([read = reader(), saved = origin().path](const Job&) { return read(saved).diagnostics; },
                    [this](const Diagnostics& found) { finishVerifying(found); });
    return true;
}

void OpenDocument::finishVerifying(const Diagnostics& found) {
    if (!hasErrors(found))
        return;

    Diagnostic error = firstError(found);
    error.cause = Tr::tr("the file was saved, but would not open again: %1").arg(error.cause);
    undoStack().resetClean();
    setFileProblems({error});
}

void OpenDocument::saveIfStanding() {
    if (m_role != Role::Standing)
        return;

    m_autosave.stop();
    m_file.checkDisk();
    if (isModified() && !isBehindDisk(m_state))
        write(origin().path, origin().formatId, filesToSave(origin().formatId, origin().path));
    emit stateChanged();
}

void OpenDocument::reload() {
    m_reloading.run([read = reader(), path = origin().path](const Job&) { return read(path); },
                    [this, asked = m_state](const Result<Reading>& reading) { finishReload(reading, asked); });
}

void OpenDocument::finishReload(const Result<Reading>& reading, FileState stateWhenAsked) {
    emit aboutToReload();
    if (m_state != stateWhenAsked) // The user has edited meanwhile, and must now choose.
        return;

    setFileProblems(reading.diagnostics);
    if (!reading)
        return;

    m_file.attach(reading->origin);
    reading->deliver(Tr::tr("Reload"));
    undoStack().setClean();
    apply(FileEvent::Sync);
    didRead();
    emit reloaded();
}

void OpenDocument::apply(FileEvent event) {
    const FileState next = stateAfter(m_state, event);
    if (std::exchange(m_state, next) != next)
        emit stateChanged();
}

void OpenDocument::followValue() {
    if (m_role == Role::Placeholder)
        m_role = Role::Ordinary;
    if (m_role == Role::Standing)
        m_autosave.start(); // Once the undo stack has taken the edit in.
    check();
    emit valueChanged();
}

void OpenDocument::followHistory() {
    apply(undoStack().isClean() ? FileEvent::UndoToSaved : FileEvent::Edit);
}

void OpenDocument::followDisk(FileEvent event) {
    apply(event);
    followHistory(); // A file that was deleted may have come back to a document without edits.
    if (m_state == FileState::ChangedOnDisk)
        reload();
}

Diagnostics OpenDocument::problems() const {
    return m_fileProblems + m_valueProblems + m_resultProblems;
}

void OpenDocument::setFileProblems(Diagnostics problems) {
    for (Diagnostic& problem : problems)
        problem.anchor = {}; // They speak of a file, whose rows may not be the document's.
    if (std::exchange(m_fileProblems, problems) != problems)
        emit problemsChanged();
}

void OpenDocument::setValueProblems(Diagnostics problems) {
    if (std::exchange(m_valueProblems, std::move(problems)) != m_valueProblems)
        emit problemsChanged();
}

void OpenDocument::setResultProblems(Diagnostics problems) {
    if (std::exchange(m_resultProblems, std::move(problems)) != m_resultProblems)
        emit problemsChanged();
}

void OpenDocument::setSetting(const QString& key, const Json& value) {
    if (m_settings[key] == value)
        return;

    m_settings.set(key, value);
    emit settingChanged(key);
}

} // namespace chancery::ui
