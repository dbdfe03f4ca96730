#pragma once

#include "core/dice/Draws.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;

namespace chancery::ui {

class OpenDocument;
class TextArea;

/// Asks for a number in a range, a chance, picks or a shuffle, and shows the answer.
class DrawsPane : public QWidget {
    Q_OBJECT

public:
    DrawsPane();

    void rememberIn(OpenDocument& document) const;
    void showResults(const dice::Draw& request, const Result<Json::Array>& results, const random::Random& random);

signals:
    void requested(const dice::Draw& request);

private:
    QWidget* drawButton(const QString& name, const QString& text, dice::Draw::Kind kind);
    QStringList items() const;

    QDoubleSpinBox* m_low;
    QDoubleSpinBox* m_high;
    QDoubleSpinBox* m_percent;
    TextArea* m_items;
    QCheckBox* m_removes;
    TextArea* m_results;
};

} // namespace chancery::ui
