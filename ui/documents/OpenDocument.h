#pragma once

#include "core/common/Format.h"
#include "core/common/Json.h"
#include "ui/documents/Document.h"
#include "ui/documents/FileBinding.h"
#include "ui/documents/Importing.h"
#include "ui/documents/JobRunner.h"

namespace chancery::ui {

struct SessionEntry;

/// A document with its file, problems and view settings. Each tool has a subclass, through `OpenDocumentOf`, that
/// reads, writes and checks its value.
class OpenDocument : public QObject {
    Q_OBJECT

public:
    /// Hands a value that was read to its document: as an undo step of this name or, given none, as a fresh start.
    using Delivery = std::function<void(const std::optional<QString>& undoText)>;
    struct Reading {
        FileOrigin origin;
        Delivery deliver;
    };
    /// These two may run on any thread.
    using Reader = std::function<Result<Reading>(const QString& path)>;
    using SnapshotWriter = std::function<QByteArray()>;

    /// Why a document is treated differently from one that the user opened or made.
    enum class Role {
        Ordinary,
        Placeholder, ///< An example that opened by itself and is untouched. The user's first document replaces it.
        Standing,    ///< See `DocumentType::StandingFile`.
    };

    QUndoStack& undoStack() const { return m_history->undoStack(); }
    const QString& toolId() const { return m_toolId; }
    /// Rises with each document that is opened in this run.
    int serial() const { return m_serial; }
    const QString& name() const { return m_name; }
    Role role() const { return m_role; }
    const FileOrigin& origin() const { return m_file.origin(); }
    FileState state() const { return m_state; }
    bool isModified() const { return holdsUnsavedWork(m_state); }
    /// The same, but for the moment in which a standing file is about to be saved.
    bool showsAsModified() const { return isModified() && !m_autosave.isActive(); }
    /// Whether writing to `path` would replace or spoil this document's files.
    virtual bool ownsFile(const QString& path) const { return m_file.holds(path); }
    /// Where Save As and Export begin, if that is not beside its file.
    virtual QString folderToSuggest() const { return {}; }

    void enrol(const QString& toolId, int serial);
    void setIdentity(const QString& name, Role role = Role::Ordinary);

    /// Each document begins with one of these.
    virtual void startNew() = 0;
    void startFrom(const Reading& reading);
    void startAsCopyOf(const Reading& reading);
    /// `onDisk` is what the entry's file holds now, if it has one that can be read. Returns the errors.
    [[nodiscard]] Diagnostics startRestored(const SessionEntry& entry, const std::optional<Reading>& onDisk);

    /// What the user has said about its file, such as the encoding. Every reading of that file follows it.
    sheets::ReadChoices readChoices() const;
    void setReadChoices(const sheets::ReadChoices& choices);
    /// Takes them from the settings that were kept, before the file is read.
    void restoreReadChoices(const SessionEntry& entry);
    virtual Reader reader() = 0;
    /// A snapshot holds everything in the value, even if it is faulty.
    virtual SnapshotWriter snapshotWriter() const = 0;
    QByteArray snapshot() const { return snapshotWriter()(); }

    /// The formats of Save As, the most suitable first.
    virtual QList<FormatInfo> saveFormats() const = 0;
    virtual Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const = 0;
    /// Saves without asking. A failure is left in `fileProblems`.
    bool write(const QString& path, const QString& formatId, const Result<OutputFiles>& files);
    /// Saves a standing file now, and not a moment after the edit.
    void saveIfStanding();
    /// Whether it is still unknown if the file that was just saved opens again.
    bool isVerifyingSave() const { return m_verifying.isBusy(); }
    void checkDisk() { m_file.checkDisk(); }
    /// Takes what the file now holds, as a step that can be undone.
    void reload();
    bool isReloading() const { return m_reloading.isBusy(); }

    /// Those of the last file operation, then those of the value and of what was made from it.
    Diagnostics problems() const;
    const Diagnostics& fileProblems() const { return m_fileProblems; }
    void setFileProblems(Diagnostics problems);
    /// What an editor finds only as it makes its result, such as a seed that fails.
    void setResultProblems(Diagnostics problems);

    /// How the document is being looked at: a seed, a die, a page. Settings outlive a restart and are not undone.
    const Json& settings() const { return m_settings; }
    void setSetting(const QString& key, const Json& value);

signals:
    /// The name, the file or the state changed.
    void stateChanged();
    void valueChanged();
    void problemsChanged();
    void settingChanged(const QString& key);
    /// The last moment for an editor to hand over what is half typed.
    void aboutToReload();
    void reloaded();

protected:
    void follow(DocumentBase& history);
    virtual Result<Delivery> readSnapshot(const QByteArray& snapshot) = 0;
    /// Finds the value's problems, in the background if that can be slow, and passes them to `setValueProblems`.
    virtual void check() = 0;
    void setValueProblems(Diagnostics problems);
    /// Called when the document and its file have just been made the same.
    virtual void didRead() {}
    virtual void didSave() {}

private:
    void apply(FileEvent event);
    void followValue();
    void followHistory();
    void followDisk(FileEvent event);
    void finishReload(const Result<Reading>& reading, FileState stateWhenAsked);
    void finishVerifying(const Diagnostics& found);

    DocumentBase* m_history = nullptr;
    QString m_toolId;
    int m_serial = 0;
    QString m_name;
    Role m_role = Role::Ordinary;
    FileState m_state = FileState::Clean;
    FileBinding m_file;
    Json m_settings = Json::object();
    Diagnostics m_fileProblems;
    Diagnostics m_valueProblems;
    Diagnostics m_resultProblems;
    QTimer m_autosave;
    JobRunner m_reloading;
    JobRunner m_verifying;
};

/// A value as read from disk.
template <class Value>
struct Loaded {
    Value value;
    QString path;      ///< The file or folder that names it and that Save writes.
    QString formatId;  ///< Empty for an import, which Save never overwrites.
    QStringList files; ///< What to watch for outside edits; just `path` if empty.

    FileOrigin origin() const { return {path, formatId, fingerprintsOf(files.isEmpty() ? QStringList{path} : files)}; }
};

/// An open document whose value is a `Value`.
template <class Value>
class OpenDocumentOf : public OpenDocument {
public:
    /// Plain functions, since they run on other threads.
    struct Codec {
        /// Its warnings concern the file, and not the content that `check` covers.
        Result<Loaded<Value>> (*read)(const QString& path);
        QByteArray (*toSnapshot)(const Value& value);
        Result<Value> (*fromSnapshot)(const QByteArray& snapshot);
        /// In place of `read`, for a tool that imports.
        Result<Loaded<Value>> (*readWith)(const QString& path, const sheets::ReadChoices& choices) = nullptr;
    };

    Document<Value>& document() { return m_document; }
    const Value& value() const { return m_document.value(); }

    Reader reader() override {
        return
            [codec = m_codec, choices = readChoices(), document = &m_document](const QString& path) -> Result<Reading> {
                const Result<Loaded<Value>> loaded = codec.readWith ? codec.readWith(path, choices) : codec.read(path);
                if (!loaded)
                    return loaded.diagnostics;
                return {Reading{loaded->origin(), deliveryOf(loaded->value, document)}, loaded.diagnostics};
            };
    }

    SnapshotWriter snapshotWriter() const override {
        return [write = m_codec.toSnapshot, copy = value()] { return write(copy); };
    }

protected:
    explicit OpenDocumentOf(const Codec& codec) : m_codec(codec) { follow(m_document); }

    Result<Delivery> readSnapshot(const QByteArray& snapshot) override {
        const Result<Value> kept = m_codec.fromSnapshot(snapshot);
        if (!kept)
            return kept.diagnostics;
        return deliveryOf(*kept, &m_document);
    }

private:
    static Delivery deliveryOf(const Value& incoming, Document<Value>* document) {
        return [incoming, document](const std::optional<QString>& undoText) {
            if (undoText)
                document->edit(*undoText, [&incoming](Value& edited) { edited = incoming; });
            else
                document->reset(incoming);
        };
    }

    Codec m_codec;
    Document<Value> m_document;
};

} // namespace chancery::ui
