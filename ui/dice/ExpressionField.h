#pragma once

#include "core/dice/Parser.h"

#include <QLineEdit>

namespace chancery::ui {

/// Where an expression is typed. It underlines a refusal or warning, and Up and Down recall earlier rolls.
class ExpressionField : public QLineEdit {
    Q_OBJECT

public:
    ExpressionField();

    void showRemarks(const dice::Parsed& parsed);
    /// Replaces the text as one step of the field's own undo.
    void replaceText(const QString& text);
    void remember(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void recall(int step);

    dice::Parsed m_parsed;
    QStringList m_earlier; ///< The latest first.
    qsizetype m_recalled = -1;
    QString m_draft;
};

} // namespace chancery::ui
