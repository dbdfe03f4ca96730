#include "ui/common/TextArea.h"

#include <QMimeData>

namespace chancery::ui {

TextArea::TextArea() {
    setTabChangesFocus(true);
}

QString TextArea::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

void TextArea::insertFromMimeData(const QMimeData* source) {
    if (source && source->hasText())
        insertPlainText(source->text());
    ensureCursorVisible();
}

} // namespace chancery::ui
