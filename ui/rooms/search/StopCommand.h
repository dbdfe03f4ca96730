#pragma once

#include <QObject>

class QAction;
class QPushButton;

namespace chancery::ui {

class JobRunner;

/// The tab's one Stop. It ends every search that the user has asked for, and each keeps its best so far.
class StopCommand : public QObject {
public:
    explicit StopCommand(QObject* parent);

    QAction* action() const { return m_action; }
    QPushButton* createButton(const char* name) const;
    void cover(JobRunner& runner);

private:
    void countRunner(bool isBusy);

    QAction* m_action;
    int m_busyRunners = 0;
};

} // namespace chancery::ui
