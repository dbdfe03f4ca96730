#pragma once

#include "core/bingo/update/Update.h"
#include "ui/documents/JobRunner.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace chancery::ui {

class Dialogs;

/// Shows what a list's edits would change in a game file, before anything is written.
class UpdateDialog : public QDialog {
public:
    UpdateDialog(QWidget* parent, Dialogs& dialogs, bingo::GoalList list, const QString& gameFile);

    const QString& gameFile() const { return m_gameFile; }
    /// Empty if the user cancels.
    static QString askGameFile(Dialogs& dialogs, const QString& near);

private:
    void chooseGameFile();
    void compare(const QString& gameFile);
    void present(const Result<bingo::Update>& update);

    Dialogs& m_dialogs;
    bingo::GoalList m_list;
    QString m_gameFile;
    QLabel* m_summary;
    QPlainTextEdit* m_diff;
    QPushButton* m_accept = nullptr;
    JobRunner m_job;
};

} // namespace chancery::ui
