#include "ui/shell/ToolTab.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/shell/ExportRunner.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/Recovery.h"

#include <QBoxLayout>
#include <QDir>
#include <QMenu>

namespace chancery::ui {
namespace {

QString listCauses(const Diagnostics& diagnostics) {
    constexpr qsizetype mostListed = 8;
    QStringList lines;
    for (const Diagnostic& each : diagnostics.mid(0, mostListed))
        lines << "• " + each.partAndCause();
    return lines.join(u'\n') + (diagnostics.size() > mostListed ? "\n…" : "");
}

/// What keeps these files from holding the whole document.
Diagnostics shortcomings(const Result<OutputFiles>& files) {
    Diagnostics found = files.diagnostics;
    found.removeIf([](const Diagnostic& each) { return !each.isError() && !isLoss(each); });
    return found;
}

} // namespace

ToolTab::ToolTab(Tool tool, Dialogs& dialogs, Recovery& recovery)
    : m_tool(std::move(tool)), m_dialogs(dialogs), m_recovery(recovery), m_notice(new Notice),
      m_menu(new QMenu(m_tool.title, this)) {
    setObjectName(m_tool.id + "Tab");
    m_notice->setObjectName("fileNotice");
    QBoxLayout* layout = down({m_notice});
    layout->setContentsMargins(margin, margin, margin, gap);
    setLayout(layout);

    // Not restarted by each edit, so steady typing is kept too.
    m_recoveryTimer.setSingleShot(true);
    m_recoveryTimer.setInterval(1500);
    connect(&m_recoveryTimer, &QTimer::timeout, this, &ToolTab::keepUnsavedWork);
    connect(&m_storage, &Storage::changedOutside, this, &ToolTab::followOutsideChange);
    connect(&m_loading, &JobRunner::busyChanged, this, &ToolTab::stateChanged);
}

Workspace& ToolTab::workspace() {
    if (!m_workspace)
        build();
    return *m_workspace;
}

ExportRunner& ToolTab::exports() {
    workspace();
    return *m_exports;
}

void ToolTab::build() {
    m_workspace = m_tool.createWorkspace(m_dialogs);
    m_exports = new ExportRunner(*m_workspace, m_dialogs, this);
    static_cast<QBoxLayout*>(layout())->addWidget(m_workspace, 1);
    setFocusProxy(m_workspace);
    m_workspace->fillMenu(*m_menu);
    preferences::restoreSplitters(*this);

    connect(m_workspace, &Workspace::problemsChanged, this, &ToolTab::problemsChanged);
    connect(m_workspace, &Workspace::statusMessage, this, &ToolTab::statusMessage);
    connect(m_workspace, &Workspace::helpRequested, this, &ToolTab::helpRequested);
    connect(m_exports, &ExportRunner::finished, this, &ToolTab::report);
    connect(&m_exports->job(), &JobRunner::busyChanged, this, &ToolTab::stateChanged);
    connect(&m_workspace->document().undoStack(), &QUndoStack::cleanChanged, this, [this](bool isClean) {
        if (isClean)
            m_recovery.forget(m_tool.id);
        emit stateChanged();
    });
    connect(&m_workspace->document(), &DocumentBase::changed, this, [this] {
        if (!m_recoveryTimer.isActive())
            m_recoveryTimer.start();
    });
    openExample(m_tool.examples.first());
}

QString ToolTab::suggestedPath() const {
    if (path().isEmpty())
        return QDir(preferences::lastFolder()).filePath(QString(m_name).replace(u'/', u'-'));
    const QFileInfo file(path());
    return file.isDir() ? QDir(path()).filePath(file.fileName()) : file.dir().filePath(file.completeBaseName());
}

bool ToolTab::isModified() const {
    return m_workspace && !m_workspace->document().undoStack().isClean();
}

bool ToolTab::isBusy() const {
    return m_loading.isBusy() || (m_exports && m_exports->job().isBusy());
}

Diagnostics ToolTab::problems() const {
    return m_workspace ? m_fileProblems + m_workspace->problems() : m_fileProblems;
}

void ToolTab::startNew() {
    if (!confirmLeaving())
        return;
    if (const std::any value = workspace().newDocument(); value.has_value())
        adopt({.value = value}, Tr::tr("Untitled"));
}

void ToolTab::open(const QString& path) {
    load(path, false);
}

void ToolTab::load(const QString& path, bool isReload) {
    const auto arrive = [this, isReload](const Result<LoadedDocument>& loaded) {
        if (!loaded)
            return report({}, loaded.diagnostics);
        // Asked only now, so that a damaged file costs nothing and edits made meanwhile count.
        if (!isReload && !confirmLeaving())
            return;
        const QString name = QFileInfo(QDir::cleanPath(QFileInfo(loaded->path).absoluteFilePath())).fileName();
        adopt(*loaded, name);
        report((isReload ? Tr::tr("Reloaded %1") : Tr::tr("Opened %1")).arg(name), loaded.diagnostics);
        emit fileUsed(m_storage.path());
    };
    m_loading.run([read = m_tool.load, path](const Job&) { return read(path); }, arrive);
}

void ToolTab::openExample(const Tool::Example& example) {
    workspace();
    if (!confirmLeaving())
        return;
    const Result<LoadedDocument> loaded = m_tool.load(example.path);
    if (loaded)
        adopt({.value = loaded->value}, example.title);
    else
        report({}, loaded.diagnostics);
}

bool ToolTab::recover(const UnsavedWork& work) {
    const Result<std::any> value = m_tool.snapshots.read(work.snapshot);
    if (!value) {
        report({}, inFile(value.diagnostics, work.name));
        return false;
    }
    adopt({.value = *value, .path = work.path, .formatId = work.formatId}, work.name);
    workspace().document().undoStack().resetClean();
    return m_recovery.keep(work).isEmpty();
}

void ToolTab::adopt(const LoadedDocument& loaded, const QString& name) {
    workspace().adopt(loaded.value);
    m_keeping.cancel();
    m_reopening.cancel();
    m_recovery.forget(m_tool.id);
    if (loaded.path.isEmpty() || !isSameFile(loaded.path, path()))
        m_exports->forgetLast();
    const bool hasFiles = loaded.path.isEmpty() || !loaded.files.isEmpty();
    m_storage.attach(loaded.path, loaded.formatId, hasFiles ? loaded.files : QStringList{loaded.path});
    m_name = name;
    report({}, {});
}

bool ToolTab::save() {
    if (m_storage.formatId().isEmpty())
        return saveAs();
    const Result<OutputFiles> files = workspace().filesToSave(m_storage.formatId(), path());
    if (const Diagnostics lost = shortcomings(files); !lost.isEmpty()) {
        const QString question = Tr::tr("\"%1\" cannot hold all of this document.").arg(m_name);
        return m_dialogs.ask(this, question, listCauses(lost), {Tr::tr("Save As…")}) && saveAs();
    }
    if (m_storage.isChangedOutside() &&
        !m_dialogs.ask(this, Tr::tr("Another program has changed \"%1\".").arg(m_name),
                       Tr::tr("Saving replaces its changes with yours."), {Tr::tr("Save Anyway")}))
        return false;
    return saveTo(path(), m_storage.formatId(), files);
}

bool ToolTab::saveAs() {
    const auto destination = m_dialogs.destination(this, Tr::tr("Save As"), suggestedPath(), workspace().saveFormats());
    if (!destination)
        return false;
    const Result<OutputFiles> files = workspace().filesToSave(destination->formatId, destination->path);
    if (!files) {
        report({}, files.diagnostics);
        return false;
    }
    const Diagnostics lost = shortcomings(files);
    if (!lost.isEmpty() && !m_dialogs.ask(this, Tr::tr("This format cannot hold all of the document."),
                                          listCauses(lost), {Tr::tr("Save Anyway")}))
        return false;
    return m_dialogs.confirmOverwrite(this, *files, *destination) &&
           saveTo(destination->path, destination->formatId, files);
}

bool ToolTab::saveTo(const QString& path, const QString& formatId, const Result<OutputFiles>& files) {
    if (const Diagnostics errors = m_storage.save(path, formatId, *files); !errors.isEmpty()) {
        report({}, errors);
        return false;
    }
    m_storage.setFormatId(workspace().didSave(formatId, m_storage.path()));
    m_name = QFileInfo(m_storage.path()).fileName();
    workspace().document().undoStack().setClean();
    report(Tr::tr("Saved %1").arg(m_name), files.diagnostics);
    emit fileUsed(m_storage.path());
    checkReopening();
    return true;
}

/// Editing can take a document past a limit of its reader. That must be known while it can still be mended.
void ToolTab::checkReopening() {
    m_reopening.run([read = m_tool.load, saved = path()](const Job&) { return read(saved).diagnostics; },
                    [this](const Diagnostics& found) {
                        if (!hasErrors(found))
                            return;
                        Diagnostic error = firstError(found);
                        error.cause = Tr::tr("the file was saved, but would not open again: %1").arg(error.cause);
                        workspace().document().undoStack().resetClean();
                        report({}, {error});
                        keepUnsavedWork();
                    });
}

void ToolTab::stopFileWork() {
    m_loading.cancel();
    exports().job().cancel();
    emit statusMessage(Tr::tr("Stopped. No file was changed."));
}

bool ToolTab::confirmLeaving() {
    if (!isModified())
        return true;
    const std::optional<int> answer =
        m_dialogs.ask(this, Tr::tr("Save the changes to \"%1\"?").arg(m_name), Tr::tr("They will be lost otherwise."),
                      {Tr::tr("Save"), Tr::tr("Discard")});
    return answer && (*answer == 1 || save());
}

void ToolTab::report(const QString& message, const Diagnostics& diagnostics) {
    m_fileProblems = diagnostics;
    for (Diagnostic& problem : m_fileProblems)
        problem.anchor = {}; // They speak of a file, which may not be the open document.
    if (hasErrors(diagnostics))
        m_notice->say(Notice::Kind::Error, firstError(diagnostics).toString(), Tr::tr("Dismiss"),
                      [this] { report({}, {}); });
    else
        m_notice->hide();
    if (!message.isEmpty())
        emit statusMessage(message);
    emit stateChanged();
    emit problemsChanged();
}

void ToolTab::followOutsideChange() {
    if (!isModified())
        return load(path(), true);
    m_notice->say(Notice::Kind::Warning,
                  Tr::tr("Another program has changed \"%1\". Reload it and lose your edits?").arg(m_name),
                  Tr::tr("Reload"), [this] { load(path(), true); });
}

void ToolTab::keepUnsavedWork() {
    if (!isModified())
        return;
    if (m_keeping.isBusy()) // Replacing it could keep a large document from ever being written.
        return m_recoveryTimer.start();
    m_keeping.run(
        [write = m_tool.snapshots.write, contents = workspace().contents()](const Job&) { return write(contents); },
        [this](const QByteArray& snapshot) {
            if (!isModified())
                return;
            const Diagnostics errors = m_recovery.keep({m_tool.id, m_name, path(), m_storage.formatId(), snapshot});
            if (!errors.isEmpty())
                emit statusMessage(errors.first().toString());
        });
}

} // namespace chancery::ui
