#pragma once

#include "ui/documents/Dialogs.h"

#include <QObject>

namespace chancery::ui {

class DocumentManager;
class OpenDocument;

/// Where to suggest a new file for a document: a path without an extension, beside its own file if it has one.
QString suggestedPathFor(const OpenDocument& document, const QString& usualFolder);

/// Save and Save As, with every question that keeps them from losing work. Each returns whether it saved.
class DocumentSaver : public QObject {
    Q_OBJECT

public:
    /// `usualFolder` says where to suggest saving a document that has no file.
    DocumentSaver(const DocumentManager& documents, Dialogs& dialogs, std::function<QString()> usualFolder);

    bool save(OpenDocument& document);
    /// A standing file stays what it is, and this writes a copy.
    bool saveAs(OpenDocument& document);
    /// Offers to save a modified document. False if the user would rather keep it open.
    bool confirmClosing(OpenDocument& document);

signals:
    void saved(const QString& path);

private:
    bool write(OpenDocument& document, const Dialogs::Destination& destination, const Result<OutputFiles>& files);
    bool confirmReplacingOutsideChanges(OpenDocument& document);

    const DocumentManager& m_documents;
    Dialogs& m_dialogs;
    std::function<QString()> m_usualFolder;
};

} // namespace chancery::ui
