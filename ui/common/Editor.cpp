#include "ui/common/Editor.h"

namespace chancery::ui {

bool Editor::configureExport(const QString& /*formatId*/) {
    return true;
}

void Editor::fillMenu(QMenu& /*menu*/) {}

} // namespace chancery::ui
