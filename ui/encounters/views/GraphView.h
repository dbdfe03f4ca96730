#pragma once

#include "core/encounters/tables/Tables.h"
#include "ui/common/Canvas.h"

namespace chancery::ui {

/// Locations down the middle and their encounters on both sides, joined by lines as thick as the probability.
class GraphView : public Canvas {
    Q_OBJECT

public:
    GraphView();

    /// The lines of the `chosen` location are accented and labelled.
    void setTables(const encounters::TableSet& set, int chosen, bool showsAll);

signals:
    void locationClicked(int location);

protected:
    void paintContent(QPainter& painter, const QRectF& visible) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void paintEdges(QPainter& painter, const encounters::Table& table, const QRectF& visible, qsizetype most) const;

    encounters::TableSet m_set;
    int m_chosen = 0;
    QMap<int, QRectF> m_locations;
    std::vector<bool> m_labelled;     ///< The encounters of the chosen location.
    std::vector<QRectF> m_encounters; ///< Null for one that is not shown.
};

} // namespace chancery::ui
