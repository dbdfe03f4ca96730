#pragma once

#include "core/common/Diagnostic.h"
#include "core/random/Random.h"
#include "ui/common/TextArea.h"

class QLabel;

namespace chancery::ui {

/// A text of a template, with its directives highlighted and its fault underlined.
class DirectiveEdit : public TextArea {
    Q_OBJECT

public:
    using Sampler = std::function<Result<QString>(const QString& text, random::Random& draws)>;

    /// An editor of one line takes no line breaks.
    DirectiveEdit(int lines, Sampler sampler);

    /// Marks the text and draws its samples again.
    void annotate();

    /// A label that follows the text with sample expansions, or with what is wrong.
    QLabel* samples() const { return m_samples; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int m_lines;
    Sampler m_sampler;
    QLabel* m_samples;
};

} // namespace chancery::ui
