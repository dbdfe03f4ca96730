#pragma once

#include "ui/documents/Dialogs.h"
#include "ui/documents/DocumentManager.h"

#include <QQueue>

class QWidget;

namespace chancery::ui {

/// Import, Paste of a table and Reopen with Encoding, and the questions that opening a file may raise.
class ImportCommands : public QObject {
    Q_OBJECT

public:
    ImportCommands(DocumentManager& documents, Dialogs& dialogs, QWidget& window);

    void askToImport();
    /// Adds it to the current document.
    void paste(const ImportSource& source);
    bool canReopen() const;
    /// Without an encoding, it is found as usual.
    void reopen(std::optional<Encoding> encoding);
    /// Whether a file is being looked at, or waits for its question.
    bool isBusy() const { return m_judging.isBusy() || !m_waiting.isEmpty(); }

signals:
    void aboutToOpen();
    void busyChanged();
    void statusMessage(const QString& text);

private:
    struct Doubt {
        QString path;
        QList<Claimant> claimants;
    };

    void queue(const QString& path, const QList<Claimant>& claimants);
    void settleWaiting();
    void settle(const Doubt& doubt);
    std::optional<Claimant> askWhichTool(const Doubt& doubt);
    void review(const ImportSource& source, const DocumentType& first);
    void add(OpenDocument& document, const ImportSource& source, const ImportPreview& preview);

    DocumentManager& m_documents;
    Dialogs& m_dialogs;
    QWidget& m_window;
    QQueue<Doubt> m_waiting;
    bool m_isAsking = false;
    JobRunner m_judging;
};

} // namespace chancery::ui
