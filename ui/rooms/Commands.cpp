#include "ui/rooms/Commands.h"

#include "ui/common/Controls.h"

namespace chancery::ui {

QAction* describedAction(QObject* owner, const CommandInfo& info) {
    QAction* action = makeAction(owner, info.name, info.text, info.iconName, QKeySequence(info.keys));
    if (!info.advice.isEmpty())
        action->setToolTip(action->toolTip() + u'\n' + info.advice);
    if (!info.buttonText.isEmpty())
        action->setIconText(info.buttonText);
    return action;
}

} // namespace chancery::ui
