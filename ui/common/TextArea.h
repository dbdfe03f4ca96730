#pragma once

#include <QPlainTextEdit>

namespace chancery::ui {

/// A field of several lines. Use it wherever such a field can be edited: Qt 6.4's own crashes on an empty paste.
class TextArea : public QPlainTextEdit {
    Q_OBJECT

public:
    TextArea();

    /// Unlike `toPlainText`, keeps no-break spaces.
    QString text() const;

protected:
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace chancery::ui
