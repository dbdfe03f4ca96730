#include "ui/dice/ExpressionField.h"

#include "core/common/Tr.h"
#include "ui/render/Colours.h"

#include <QKeyEvent>
#include <QPainter>

namespace chancery::ui {

ExpressionField::ExpressionField() {
    setObjectName("expression");
    setAccessibleName(Tr::tr("Dice to roll"));
    setPlaceholderText(Tr::tr("2d6+3, 4d6kh3 or a roll's name"));
    QFont large = font();
    large.setPointSizeF(1.6 * large.pointSizeF());
    setFont(large);
    setTextMargins(4, 3, 4, 3);
    connect(this, &QLineEdit::textChanged, this, [this] { m_recalled = -1; });
}

void ExpressionField::showRemarks(const dice::Parsed& parsed) {
    m_parsed = parsed;
    setAccessibleDescription(parsed.diagnostics().value(0).cause);
    update();
}

void ExpressionField::replaceText(const QString& text) {
    selectAll();
    insert(text);
}

void ExpressionField::remember(const QString& text) {
    constexpr qsizetype mostRemembered = 200;
    m_earlier.removeAll(text);
    m_earlier.prepend(text);
    m_earlier.resize(std::min(m_earlier.size(), mostRemembered));
    m_recalled = -1;
}

void ExpressionField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    const render::Colours colours = render::Colours::of(palette());
    const QFontMetricsF metrics(font());
    const auto advanceTo = [&](qsizetype position) { return metrics.horizontalAdvance(text().left(position)); };
    const double origin = QRectF(cursorRect()).center().x() - advanceTo(cursorPosition());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect().adjusted(3, 0, -3, 0));
    painter.setPen(QPen(m_parsed.expression ? colours.warning : colours.error, 1.5));
    for (const dice::Remark& remark : std::as_const(m_parsed.remarks)) {
        const double left = origin + advanceTo(remark.position);
        const double width =
            std::min<double>(origin + advanceTo(remark.position + remark.length), this->width()) - left;
        QPolygonF wave;
        for (int step = 0; 2 * step <= width; ++step)
            wave << QPointF(left + 2 * step, cursorRect().bottom() - 2 * (step % 2));
        painter.drawPolyline(wave);
    }
}

void ExpressionField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        recall(event->key() == Qt::Key_Up ? 1 : -1);
    else
        QLineEdit::keyPressEvent(event);
}

void ExpressionField::recall(int step) {
    if (m_recalled < 0)
        m_draft = text();
    qsizetype next = m_recalled + step;
    if (next == 0 && m_earlier.value(0) == m_draft) // What was just rolled is still in the field.
        next += step;
    if (next < -1 || next >= m_earlier.size())
        return;
    replaceText(next < 0 ? m_draft : m_earlier[next]);
    m_recalled = next;
}

} // namespace chancery::ui
