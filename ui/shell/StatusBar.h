#pragma once

#include "core/common/Diagnostic.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace chancery::ui {

/// Passing remarks, the first error, the progress of files, and the button that counts the problems.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar();

    void say(const QString& text);
    void setBusy(bool isBusy);
    void showProblems(const Diagnostics& problems);

signals:
    void stopRequested();
    void problemsRequested();

private:
    QLabel* m_firstError;
    QWidget* m_busy;
    QToolButton* m_problems;
};

} // namespace chancery::ui
