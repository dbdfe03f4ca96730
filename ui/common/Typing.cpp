#include "ui/common/Typing.h"

#include "ui/common/grid/TableView.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QInputMethod>

namespace chancery::ui {

void commitTyping() {
    QGuiApplication::inputMethod()->commit();

    // Not just the widget with the focus: an open menu, or another program's window, may have that.
    // Text fields need nothing here, since each key reaches the document at once.
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        if (window->parentWidget())
            continue;
        for (TableView* table : window->findChildren<TableView*>())
            table->commitCell();
        for (QAbstractSpinBox* number : window->findChildren<QAbstractSpinBox*>()) {
            if (number->isVisible())
                number->interpretText();
        }
    }
}

} // namespace chancery::ui
