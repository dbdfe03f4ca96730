#pragma once

#include "ui/common/TextArea.h"

class QLabel;

namespace chancery::ui {

/// A text of a template, with its directives highlighted and its fault underlined.
class DirectiveEdit : public TextArea {
    Q_OBJECT

public:
    /// An editor of one line takes no line breaks.
    explicit DirectiveEdit(int lines);

    /// A label that follows the text with sample expansions, or with what is wrong.
    QLabel* samples() const { return m_samples; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void annotate();

    int m_lines;
    QLabel* m_samples;
};

} // namespace chancery::ui
