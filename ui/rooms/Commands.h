#pragma once

#include <QAction>

namespace chancery::ui {

struct CommandInfo {
    const char* name;
    QString text; ///< Clear by itself, as a menu needs it.
    const char* keys = "";
    QString advice; ///< Goes in the tooltip.
    QString iconName;
    QString buttonText; ///< Shorter, for where the page says the rest.
};

QAction* describedAction(QObject* owner, const CommandInfo& info);

/// `slot` is a member of the owner, or a lambda.
template <class Owner, class Slot>
QAction* describedAction(Owner* owner, const CommandInfo& info, Slot slot) {
    QAction* action = describedAction(owner, info);
    QObject::connect(action, &QAction::triggered, owner, slot);
    return action;
}

} // namespace chancery::ui
