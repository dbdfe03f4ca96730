#pragma once

#include "ui/bingo/views/GoalTable.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace chancery::ui {

/// A row of goals for each tier, with thin and empty tiers marked. Goals move by dragging, or by Alt and an arrow key.
class TierOverview : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TierOverview(ListDocument& document);

    void showTier(int tier);
    void showGoal(int row);
    /// In the viewport; null for a tier or goal that is not shown.
    QRect tierRect(int tier) const;
    QRect goalRect(int row) const;

signals:
    void goalChosen(int row);
    /// By Enter or a double click.
    void goalOpened(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Chip {
        int row;
        QString text;
        QRect rect;
    };
    struct Band {
        int tier;
        QList<Chip> chips;
        QRect rect;
    };

    void arrange();
    void paintBand(QPainter& painter, const Band& band, const QRect& visible) const;
    void paintChip(QPainter& painter, const Chip& chip) const;
    QPoint scrolled() const;
    const Band* bandAt(const QPoint& point) const;
    int goalAt(const QPoint& point) const;
    void reveal(const QRect& rect);
    void choose(int row);
    void moveSelection(int tier);

    ListDocument& m_document;
    QList<Band> m_bands;
    QList<int> m_selected; ///< Rows; the last is the current one.
    std::optional<QPoint> m_pressedAt;
    std::optional<QPoint> m_draggedTo;
    std::optional<int> m_markedTier;
    QTimer m_edgeScroll;
};

} // namespace chancery::ui
