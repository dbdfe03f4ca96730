#include "ui/rooms/search/StopCommand.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/documents/JobRunner.h"
#include "ui/rooms/Commands.h"

#include <QPushButton>

namespace chancery::ui {

StopCommand::StopCommand(QObject* parent)
    : QObject(parent),
      m_action(describedAction(this, {"stopSearch", Tr::tr("Stop"), "Shift+F5", Tr::tr("Keeps the best so far.")})) {
    m_action->setEnabled(false);
}

QPushButton* StopCommand::createButton(const char* name) const {
    QPushButton* button = plainButton(m_action);
    button->setObjectName(name);
    return button;
}

void StopCommand::cover(JobRunner& runner) {
    connect(m_action, &QAction::triggered, &runner, &JobRunner::stop);
    connect(&runner, &JobRunner::busyChanged, this, &StopCommand::countRunner);
}

void StopCommand::countRunner(bool isBusy) {
    m_busyRunners += isBusy ? 1 : -1;
    m_action->setEnabled(m_busyRunners > 0);
}

} // namespace chancery::ui
