#pragma once

#include "core/common/Format.h"
#include "ui/common/Document.h"

#include <QWidget>

#include <any>
#include <stop_token>

class QMenu;

namespace chancery::ui {

class Dialogs;

/// A document as read from disk, on its way to a workspace.
struct LoadedDocument {
    std::any value;    ///< The `Value` of the tool's `Document`.
    QString path;      ///< The file or folder that names it and that Save writes.
    QString formatId;  ///< One of `saveFormats()`. Empty for an import, which Save never overwrites.
    QStringList files; ///< What to watch for outside edits; just `path` if empty.
};

/// Makes the files for a path from its own copy of the document, so it may run on any thread.
using Writer = std::function<Result<OutputFiles>(const QString& path, std::stop_token stop)>;

/// One tab: a document and its editors. The shell owns files, menus, the problems list and recovery.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Dialogs& dialogs) : m_dialogs(dialogs) {}

    virtual DocumentBase& document() = 0;
    /// Takes what the tool's `load`, its `snapshots` or `newDocument` made.
    virtual void adopt(const std::any& value) = 0;
    /// A copy of the document's value, for another thread.
    virtual std::any contents() const = 0;
    /// The value for File > New, or an empty `any` if the user cancels.
    virtual std::any newDocument() = 0;

    /// The formats of Save As, the most suitable first.
    virtual QList<FormatInfo> saveFormats() const = 0;
    /// Where the format was opened but is not among `saveFormats()`, `formatId` is that of `LoadedDocument`.
    virtual Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const = 0;
    /// Called after a save, for a document that remembers which files it lives in. Returns the id for later saves.
    virtual QString didSave(const QString& formatId, const QString& /*path*/) { return formatId; }

    virtual QList<FormatInfo> exportFormats() const = 0;
    /// Asks for the options of an export, which Export Again then reuses. False cancels it.
    virtual bool configureExport(const QString& /*formatId*/) { return true; }
    virtual Writer exporter(const QString& formatId) const = 0;

    /// Fills the tool's menu. Shortcuts of these actions work while the tab is showing.
    virtual void fillMenu(QMenu& /*menu*/) {}
    /// Shows the cell or square of a problem and gives it the focus.
    virtual void goTo(const Diagnostic& problem) = 0;

    const Diagnostics& problems() const { return m_problems; }

signals:
    void problemsChanged();
    /// A passing remark for the status bar.
    void statusMessage(const QString& text);
    /// Asks the shell to show this tool's page of the manual.
    void helpRequested();

protected:
    Dialogs& dialogs() const { return m_dialogs; }
    /// Everything that is wrong with the document as it stands.
    void setProblems(Diagnostics problems);

private:
    Dialogs& m_dialogs;
    Diagnostics m_problems;
};

/// A workspace over a `Document<Value>`.
template <class Value>
class DocumentWorkspace : public Workspace {
public:
    using Workspace::Workspace;

    Document<Value>& document() override { return m_document; }
    const Value& value() const { return m_document.value(); }
    void adopt(const std::any& loaded) override { m_document.reset(std::any_cast<Value>(loaded)); }
    std::any contents() const override { return value(); }

private:
    Document<Value> m_document;
};

/// The form in which unsaved work is kept. It holds everything in a document, even if faulty.
struct SnapshotFormat {
    std::function<QByteArray(const std::any& value)> write;
    std::function<Result<std::any>(const QByteArray& snapshot)> read;

    template <class Value>
    static SnapshotFormat of(QByteArray (*writeValue)(const Value&), Result<Value> (*readValue)(const QByteArray&)) {
        return {[writeValue](const std::any& value) { return writeValue(std::any_cast<const Value&>(value)); },
                [readValue](const QByteArray& snapshot) {
                    const Result<Value> value = readValue(snapshot);
                    return value ? Result<std::any>(std::any(*value)) : Result<std::any>(value.diagnostics);
                }};
    }
};

/// What the shell knows of a tool before its tab is first shown.
struct Tool {
    struct Example {
        QString title;
        QString path; ///< Under `:/examples/`.
    };
    /// How surely a file is this tool's.
    enum class Claim { No, Perhaps, Likely, Certain };

    QString id; ///< Also names its icon and its page of the manual.
    QString title;
    QStringList extensions;
    QList<Example> examples; ///< The tab opens on the first.
    /// `head` is the start of the file, or empty for a folder.
    std::function<Claim(const QString& path, const QByteArray& head)> claim;
    /// Runs off the window's thread. Its warnings should concern the file, not the content that `problems()` covers.
    std::function<Result<LoadedDocument>(const QString& path)> load;
    SnapshotFormat snapshots;
    std::function<Workspace*(Dialogs& dialogs)> createWorkspace;
};

} // namespace chancery::ui
