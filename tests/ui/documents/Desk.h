#pragma once

#include "tests/support/ListDocument.h"
#include "tests/support/ScriptedDialogs.h"
#include "tests/support/Test.h"
#include "ui/documents/DocumentManager.h"
#include "ui/documents/DocumentSaver.h"
#include "ui/documents/Session.h"

namespace chancery::test {

/// One running copy of the program, without its window. Destroying it without `session.end` is a crash.
struct Desk {
    explicit Desk(const QString& dataFolder)
        : documents({withOwnList(listType({}))}, dataFolder), saver(documents, dialogs, [] { return QString(); }),
          session(documents, dataFolder + "/recovery") {}

    static ui::DocumentType withOwnList(ui::DocumentType type) {
        type.standingFile = {"Mine", "mine.csv", [] { return QByteArray("mine\n"); }};
        return type;
    }

    void waitForFiles() {
        if (!QTest::qWaitFor([this] { return !documents.isLoading(); }, 30'000))
            qFatal("the files were never read");
    }

    ListDocument& open(const QString& path) {
        documents.open(path);
        waitForFiles();
        return current();
    }

    ListDocument& openOwnList() {
        documents.openStandingFile(documents.types().first());
        return current();
    }

    void restore() {
        session.restore(dialogs);
        waitForFiles();
    }

    ListDocument& current() const { return dynamic_cast<ListDocument&>(*documents.current()); }

    /// The name and contents of each document.
    QStringList summary() const {
        QStringList lines;
        for (const ui::OpenDocument* document : documents.documents())
            lines << document->name() + ": " + QString::fromUtf8(document->snapshot()).simplified();
        return lines;
    }

    ScriptedDialogs dialogs;
    ui::DocumentManager documents;
    ui::DocumentSaver saver;
    ui::Session session;
};

inline void addRow(ListDocument& list, const QString& name) {
    list.document().edit("Add", [&name](sheets::CsvRows& rows) { rows << QStringList{name}; });
}

} // namespace chancery::test
