#include "ui/bingo/views/TierOverview.h"

#include "core/bingo/checks/Checks.h"
#include "core/bingo/editing/Edits.h"
#include "ui/common/Controls.h"
#include "ui/render/Colours.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace chancery::ui {
namespace {

constexpr int chipGap = 3;
constexpr int chipPadding = 7;

int tierLabelWidth(const QFontMetrics& metrics) {
    return metrics.horizontalAdvance(Tr::tr("Unassigned")) + metrics.horizontalAdvance("000") + 3 * gap;
}

QString thinTierText(qsizetype goals) {
    return goals == 0 ? Tr::tr("empty") : Tr::tr("thin: %1").arg(goals);
}

/// 0 for any other key.
int stepOfArrow(int key) {
    if (key == Qt::Key_Up || key == Qt::Key_Left)
        return -1;
    return key == Qt::Key_Down || key == Qt::Key_Right ? 1 : 0;
}

} // namespace

TierOverview::TierOverview(ListDocument& document) : m_document(document) {
    setObjectName("tierOverview");
    setAccessibleName(Tr::tr("Tiers"));
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // One that came and went would change the wrapping.
    connect(&document, &DocumentBase::changed, this, [this] {
        m_selected.removeIf([this](int row) { return row >= m_document->goals.size(); });
        arrange();
    });
    m_edgeScroll.setInterval(30);
    connect(&m_edgeScroll, &QTimer::timeout, this,
            [this] { reveal(QRect(m_draggedTo.value_or(QPoint()), QSize(1, 1)).adjusted(0, -margin, 0, margin)); });
}

void TierOverview::showTier(int tier) {
    m_markedTier = tier;
    reveal(tierRect(tier));
}

void TierOverview::showGoal(int row) {
    if (row < 0 || row >= m_document->goals.size())
        m_selected.clear();
    else if (!m_selected.contains(row))
        m_selected = {row};
    m_markedTier.reset();
    reveal(goalRect(row));
}

QRect TierOverview::tierRect(int tier) const {
    const auto band = std::ranges::find(m_bands, tier, &Band::tier);
    return band == m_bands.end() ? QRect() : band->rect.translated(-scrolled());
}

QRect TierOverview::goalRect(int row) const {
    for (const Band& band : m_bands) {
        if (const auto chip = std::ranges::find(band.chips, row, &Chip::row); chip != band.chips.end())
            return chip->rect.translated(-scrolled());
    }
    return {};
}

void TierOverview::arrange() {
    m_bands.clear();
    const bingo::GoalList& list = m_document.value();
    if (!isVisible() || !list.hasTiers())
        return;
    QMap<int, QList<int>> rowsOfTier{{bingo::noTier, {}}};
    for (int tier = 1; tier <= bingo::infoOf(list.generator).tiers; ++tier)
        rowsOfTier[tier] = {};
    for (int row = 0; row < list.goals.size(); ++row)
        rowsOfTier[list.goals[row].tier] << row;

    // Chips of one width line up in columns, so a tier's length shows its size, and no text needs measuring.
    const QFontMetrics metrics = fontMetrics();
    const int left = tierLabelWidth(metrics);
    const int room = viewport()->width() - left - chipGap;
    const int columns = std::max(1, room / (19 * metrics.averageCharWidth()));
    const QSize step(room / columns, metrics.height() + 4 + chipGap);
    const bingo::Column& name = bingo::generatorColumns(list.generator).first();
    int top = 0;
    for (auto tier = rowsOfTier.cbegin(); tier != rowsOfTier.cend(); ++tier) {
        Band band{tier.key(), {}, {}};
        for (int i = 0; i < tier->size(); ++i) {
            const QPoint corner(left + i % columns * step.width(), top + chipGap + i / columns * step.height());
            band.chips.append({tier->at(i),
                               bingo::cellText(list.goals[tier->at(i)], name),
                               {corner, step - QSize(chipGap, chipGap)}});
        }
        const int lines = std::max(1, (static_cast<int>(tier->size()) + columns - 1) / columns);
        band.rect = {0, top, viewport()->width(), lines * step.height() + chipGap + 1};
        top += band.rect.height();
        m_bands << band;
    }
    verticalScrollBar()->setRange(0, std::max(0, top - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(step.height());
    viewport()->update();
}

void TierOverview::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-scrolled());
    const QRect visible = event->rect().translated(scrolled());
    for (const Band& band : std::as_const(m_bands)) {
        if (band.rect.intersects(visible))
            paintBand(painter, band, visible);
    }
    if (m_draggedTo && !m_selected.isEmpty()) {
        QRect ghost = goalRect(m_selected.last());
        ghost.moveCenter(*m_draggedTo + scrolled());
        paintChip(painter,
                  {m_selected.last(), Tr::tr("%n goal(s)", nullptr, static_cast<int>(m_selected.size())), ghost});
    }
}

void TierOverview::paintBand(QPainter& painter, const Band& band, const QRect& visible) const {
    const render::Colours colours = render::Colours::of(palette());
    const auto [first, last] = bingo::tiersInUse(m_document.value());
    const bool isUsed = band.tier >= first && band.tier <= last;
    const bool isThin = isUsed && band.chips.size() < bingo::goalsWanted(m_document->generator, band.tier);
    const QColor alarm = band.chips.isEmpty() ? colours.error : colours.warning;
    const bool isTarget = m_draggedTo ? bandAt(*m_draggedTo) == &band : m_markedTier == band.tier;
    if (isTarget || isThin)
        painter.fillRect(band.rect, colours.tint(isTarget ? colours.accent : alarm));
    painter.fillRect(band.rect.adjusted(0, band.rect.height() - 1, 0, 0),
                     render::mix(colours.rule, colours.paper, 0.5F));

    const QRect label(gap, band.rect.top() + chipGap, tierLabelWidth(fontMetrics()) - 2 * gap - chipGap,
                      fontMetrics().height() + 4);
    painter.setPen(isUsed ? colours.ink : colours.faintInk);
    painter.drawText(label, Qt::AlignVCenter,
                     band.tier == bingo::noTier ? Tr::tr("Unassigned") : Tr::tr("Tier %1").arg(band.tier));
    painter.setPen(isThin ? alarm : colours.faintInk);
    const qsizetype count = band.chips.size();
    painter.drawText(label, Qt::AlignVCenter | Qt::AlignRight, isThin ? thinTierText(count) : QString::number(count));
    for (const Chip& chip : band.chips) {
        if (chip.rect.intersects(visible))
            paintChip(painter, chip);
    }
}

void TierOverview::paintChip(QPainter& painter, const Chip& chip) const {
    const render::Colours colours = render::Colours::of(palette());
    const bool isSelected = m_selected.contains(chip.row);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isSelected ? colours.accent : colours.tint(colours.ink, 0.08F));
    painter.drawRoundedRect(chip.rect, 4, 4);
    painter.setPen(isSelected ? colours.onAccent : colours.ink);
    const QRect inside = chip.rect.adjusted(chipPadding, 0, -chipGap, 0);
    painter.drawText(inside, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(excerpt(chip.text), Qt::ElideRight, inside.width()));
}

void TierOverview::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void TierOverview::showEvent(QShowEvent* /*event*/) {
    arrange();
}

bool TierOverview::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int row = goalAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        row < 0 ? QString() : plainHtml(excerpt(bingo::squareText(m_document->goals[row], m_document->generator), 300)),
        this);
    return true;
}

void TierOverview::mousePressEvent(QMouseEvent* event) {
    const int row = goalAt(event->pos());
    if (event->button() != Qt::LeftButton || row < 0)
        return;
    const bool wasSelected = m_selected.removeAll(row) > 0;
    const bool isAdding = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (!isAdding && !wasSelected)
        m_selected.clear();
    if (!isAdding || !wasSelected) {
        m_selected << row;
        m_pressedAt = event->pos();
        choose(row);
    }
    viewport()->update();
}

void TierOverview::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressedAt || m_document->script ||
        (!m_draggedTo && (event->pos() - *m_pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return;
    m_draggedTo = event->pos();
    if (!m_edgeScroll.isActive())
        m_edgeScroll.start();
    viewport()->update();
}

void TierOverview::mouseReleaseEvent(QMouseEvent* event) {
    const Band* target = m_draggedTo && viewport()->rect().contains(event->pos()) ? bandAt(event->pos()) : nullptr;
    m_pressedAt.reset();
    m_draggedTo.reset();
    m_edgeScroll.stop();
    if (target)
        moveSelection(target->tier);
    viewport()->update();
}

void TierOverview::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const int row = goalAt(event->pos()); row >= 0)
        emit goalOpened(row);
}

void TierOverview::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int step = stepOfArrow(key);
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !m_selected.isEmpty())
        return emit goalOpened(m_selected.last());
    if (step == 0 || m_document->goals.isEmpty() || m_bands.isEmpty())
        return QAbstractScrollArea::keyPressEvent(event);
    if (m_selected.isEmpty())
        return choose(0);

    const int current = m_selected.last();
    qsizetype band = std::ranges::find(m_bands, m_document->goals[current].tier, &Band::tier) - m_bands.begin();
    qsizetype place = std::ranges::find(m_bands[band].chips, current, &Chip::row) - m_bands[band].chips.begin();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        place += step;
    } else {
        const bool isMoving = event->modifiers().testFlag(Qt::AltModifier);
        do
            band += step;
        while (!isMoving && band >= 0 && band < m_bands.size() && m_bands[band].chips.isEmpty());
        if (band < 0 || band >= m_bands.size())
            return;
        if (isMoving)
            return moveSelection(m_bands[band].tier);
    }
    const QList<Chip>& chips = m_bands[band].chips;
    choose(chips[std::clamp<qsizetype>(place, 0, chips.size() - 1)].row);
}

QPoint TierOverview::scrolled() const {
    return {0, verticalScrollBar()->value()};
}

const TierOverview::Band* TierOverview::bandAt(const QPoint& point) const {
    const auto found =
        std::ranges::find_if(m_bands, [&](const Band& band) { return band.rect.contains(point + scrolled()); });
    return found == m_bands.end() ? nullptr : &*found;
}

int TierOverview::goalAt(const QPoint& point) const {
    const Band* band = bandAt(point);
    for (const Chip& chip : band ? band->chips : QList<Chip>()) {
        if (chip.rect.contains(point + scrolled()))
            return chip.row;
    }
    return -1;
}

void TierOverview::reveal(const QRect& rect) {
    const int overshoot = rect.top() < 0 ? rect.top() : std::clamp(rect.bottom() - viewport()->height(), 0, rect.top());
    verticalScrollBar()->setValue(scrolled().y() + overshoot);
    viewport()->update();
}

void TierOverview::choose(int row) {
    showGoal(row);
    const bingo::Goal& goal = m_document->goals[row];
    const QString name = bingo::squareText(goal, m_document->generator);
    setAccessibleDescription(goal.tier == bingo::noTier ? Tr::tr("Unassigned: %1").arg(name)
                                                        : Tr::tr("Tier %1: %2").arg(goal.tier).arg(name));
    emit goalChosen(row);
}

void TierOverview::moveSelection(int tier) {
    const QList<int> rows = m_selected;
    const auto moved = std::ranges::count_if(rows, [&](int row) { return m_document->goals[row].tier != tier; });
    if (moved == 0 || m_document->script)
        return;
    m_document.edit(Tr::tr("Move to Tier"), [&](bingo::GoalList& list) { bingo::moveToTier(list, rows, tier); });
    m_selected.clear();
    const QList<Chip> chips = std::ranges::find(m_bands, tier, &Band::tier)->chips;
    for (const Chip& chip : chips.last(moved))
        m_selected << chip.row;
    choose(m_selected.last());
}

} // namespace chancery::ui
