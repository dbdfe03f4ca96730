#include "ui/bingo/views/BarChart.h"

#include "ui/common/Controls.h"
#include "ui/common/ShareBarDelegate.h"
#include "ui/common/grid/TableModel.h"
#include "ui/common/grid/TableStyle.h"

#include <QHeaderView>

namespace chancery::ui {

class BarChart::Model : public QAbstractTableModel {
public:
    Model(QStringList headings, QObject* parent) : QAbstractTableModel(parent), m_headings(std::move(headings)) {}

    Bar bar(int row) const { return m_bars.value(row); }
    void setBars(const QList<Bar>& bars) {
        beginResetModel();
        m_bars = bars;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_bars.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!isCellOf(*this, index))
            return {};

        const Bar& shown = m_bars[index.row()];
        if (role == ShareBarDelegate::ShareRole)
            return index.column() == 0 ? shown.length : 0;
        if (role == Qt::ToolTipRole)
            return plainHtml(shown.cells.first());
        return cellData(shown.cells, index.column(), role);
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal ? cellData(m_headings, section, role) : QVariant();
    }

private:
    static QVariant cellData(const QStringList& cells, int column, int role) {
        if (role == Qt::TextAlignmentRole)
            return ((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
        return role == Qt::DisplayRole ? cells.value(column) : QVariant();
    }

    QStringList m_headings;
    QList<Bar> m_bars;
};

BarChart::BarChart(const QString& name, const QStringList& headings) : m_model(new Model(headings, this)) {
    setObjectName(name);
    setAccessibleName(headings.first());
    setModel(m_model);
    styleResultTable(*this);
    setItemDelegate(new ShareBarDelegate(this));
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    const int widestShare = fontMetrics().horizontalAdvance("100.0%");
    for (int column = 1; column < headings.size(); ++column)
        setColumnWidth(column, std::max(fontMetrics().horizontalAdvance(headings[column]), widestShare) + 2 * margin);
}

Bar BarChart::bar(int row) const {
    return m_model->bar(row);
}

void BarChart::setBars(const QList<Bar>& bars) {
    m_model->setBars(bars);
}

} // namespace chancery::ui
