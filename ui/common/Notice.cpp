#include "ui/common/Notice.h"

#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/render/Colours.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace chancery::ui {

Notice::Notice(QWidget* parent) : QWidget(parent), m_text(plainLabel()), m_offer(new QPushButton) {
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1); // A long path, which cannot wrap, must not widen the window.
    m_offer->setObjectName("noticeButton");
    QBoxLayout* layout = across({m_text, m_offer});
    layout->setStretch(0, 1);
    layout->setContentsMargins(34, gap, gap, gap);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    // A copy, because accepting may replace the notice.
    connect(m_offer, &QPushButton::clicked, this, [this] { std::function(m_accept).operator()(); });
    hide();
}

void Notice::say(Kind kind, const QString& text, const QString& offer, std::function<void()> accept) {
    m_kind = kind;
    m_accept = std::move(accept);
    m_text->setText(text);
    m_offer->setText(withoutMnemonic(offer));
    m_offer->setVisible(m_accept && !offer.isEmpty());
    show();
    update();
}

QString Notice::text() const {
    return m_text->text();
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    const render::Colours colours = render::Colours::of(palette());
    const bool isCalm = m_kind == Kind::Information;
    const QColor alarm = m_kind == Kind::Error ? colours.error : colours.warning;
    const QColor colour = isCalm ? colours.accent : alarm;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.tint(colour, 0.4F));
    painter.setBrush(colours.tint(colour, 0.1F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    const QIcon sign = isCalm ? icon("info", IconTone::Accent) : severityIcon(m_kind == Kind::Error);
    sign.paint(&painter, QRect(10, (height() - 16) / 2, 16, 16));
}

} // namespace chancery::ui
