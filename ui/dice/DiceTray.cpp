#include "ui/dice/DiceTray.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/render/Picture.h"
#include "ui/render/dice/DiePainter.h"

#include <QPainter>

namespace chancery::ui {

DiceTray::DiceTray() {
    setObjectName("tray");
    setAccessibleName(Tr::tr("Last roll"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void DiceTray::setRecord(const std::optional<RollRecord>& record) {
    m_record = record;
    setAccessibleDescription(record ? QString("%1: %2").arg(record->roll.total).arg(dice::throwsText(record->roll))
                                    : QString());
    update();
}

QString DiceTray::legend() const {
    QStringList signs;
    const auto explain = [&](bool dice::Throw::*mark, const QString& words) {
        if (std::ranges::any_of(m_record->roll.throws, mark))
            signs << words;
    };
    explain(&dice::Throw::isDropped, Tr::tr("╲ dropped"));
    explain(&dice::Throw::isRerolled, Tr::tr("r rerolled"));
    explain(&dice::Throw::hasExploded, Tr::tr("! exploded"));
    explain(&dice::Throw::isBonus, Tr::tr("+ bonus die"));
    explain(&dice::Throw::isSuccess, Tr::tr("✓ counted"));
    explain(&dice::Throw::isFailure, Tr::tr("✕ failure"));
    explain(&dice::Throw::isCriticalSuccess, Tr::tr("↑ critical"));
    explain(&dice::Throw::isCriticalFailure, Tr::tr("↓ fumble"));
    return signs.join("     ");
}

void DiceTray::paintDice(QPainter& painter, const QRectF& area) const {
    constexpr int smallest = 26;
    const QList<dice::Throw>& throws = m_record->roll.throws;
    const auto fitting = [&area](int side) {
        return std::max(1, static_cast<int>(area.width()) / side) * (static_cast<int>(area.height()) / side);
    };
    int side = 76;
    while (side > smallest && fitting(side) < throws.size())
        side -= 2;
    const int columns = std::max(1, static_cast<int>(area.width()) / side);
    const int shown = throws.size() <= fitting(side) ? static_cast<int>(throws.size()) : std::max(0, fitting(side) - 2);
    const int rows = (shown + columns - 1) / columns;
    const auto place = [&](int index) {
        const int row = index / columns;
        return QRectF(area.left() + index % columns * side, area.center().y() + (row - rows / 2.0) * side, side, side);
    };
    for (int i = 0; i < shown; ++i) {
        const dice::Throw& thrown = m_record->roll.shown(i);
        render::paintDie(painter, place(i), m_record->roll.dice[thrown.term], thrown, render::Colours::of(palette()));
    }
    if (shown < throws.size())
        painter.drawText(place(shown).adjusted(0, 0, side, 0), Qt::AlignCenter,
                         u'+' + QString::number(throws.size() - shown));
}

void DiceTray::paintEvent(QPaintEvent* /*event*/) {
    const render::Colours colours = render::Colours::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.rule);
    painter.setBrush(colours.paper);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setPen(colours.faintInk);
    if (!m_record) {
        painter.drawText(rect(), Qt::AlignCenter, Tr::tr("Press Enter to roll."));
        return;
    }
    constexpr int totalWidth = 120;
    const QRect inner = rect().adjusted(margin, gap, -margin, -gap);
    const int line = fontMetrics().height();
    painter.drawText(inner, Qt::AlignTop, fontMetrics().elidedText(m_record->name, Qt::ElideRight, inner.width()));
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignRight, legend());
    paintDice(painter, inner.adjusted(totalWidth + gap, line, 0, -line));

    const QString total = QString::number(m_record->roll.total);
    painter.setPen(colours.ink);
    painter.setFont(render::pixelFont(static_cast<int>(std::min<qsizetype>(58, 168 / total.size())), QFont::Bold));
    painter.drawText(QRect(inner.left(), inner.top(), totalWidth, inner.height()), Qt::AlignCenter, total);
}

} // namespace chancery::ui
