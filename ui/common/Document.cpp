#include "ui/common/Document.h"

namespace chancery::ui {

DocumentBase::DocumentBase() {
    // Each step holds a snapshot, so the history of a large document needs an end.
    m_undoStack.setUndoLimit(1000);
}

} // namespace chancery::ui
