#pragma once

#include <QPlainTextEdit>

class QLabel;

namespace chancery::ui {

/// A text of a template, with its directives highlighted and its fault underlined. It has no history of its own:
/// the document's undo covers it.
class DirectiveEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    /// An editor of one line takes no line breaks.
    explicit DirectiveEdit(int lines);

    /// Keeps the cursor if the text is already this.
    void showText(const QString& text);
    /// A label that follows the text with sample expansions, or with what is wrong.
    QLabel* samples() const { return m_samples; }

signals:
    void edited(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void annotate();

    int m_lines;
    QLabel* m_samples;
    bool m_isShowing = false;
};

} // namespace chancery::ui
