#include "ui/documents/Document.h"

#include <QScopedValueRollback>

namespace chancery::ui {

DocumentBase::DocumentBase() {
    // Each step holds a snapshot, so the history of a large document needs an end.
    m_undoStack.setUndoLimit(mostUndoSteps);
}

DocumentBase::~DocumentBase() {
    m_undoStack.blockSignals(true); // It signals as it is destroyed, when the value is gone.
}

void DocumentBase::announceChange() {
    const QScopedValueRollback announcing(m_isAnnouncing, true);
    emit changed();
}

} // namespace chancery::ui
