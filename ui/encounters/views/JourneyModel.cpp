#include "ui/encounters/views/JourneyModel.h"

#include "core/common/Tr.h"
#include "core/encounters/Campaign.h"
#include "core/encounters/journeys/LogText.h"
#include "ui/common/grid/TableModel.h"
#include "ui/render/Colours.h"

#include <QApplication>

namespace chancery::ui {

void JourneyModel::setWatches(const QList<encounters::Watch>& watches) {
    if (watches.size() != m_watches.size()) {
        beginResetModel();
        m_watches = watches;
        endResetModel();
    } else if (watches != m_watches) {
        m_watches = watches;
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

int JourneyModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_watches.size());
}

QVariant JourneyModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Day"), Tr::tr("Watch"), Tr::tr("Encounter"), Tr::tr("Notes")}.value(section);
}

QVariant JourneyModel::data(const QModelIndex& index, int role) const {
    if (!isCellOf(*this, index))
        return {};

    const encounters::Watch& watch = m_watches[index.row()];
    const bool isOutcome = index.column() >= Encounter;
    const bool happens = watch.meeting && !watch.isStruck;
    switch (role) {
    case Qt::DisplayRole:
        return text(index.row(), index.column());
    case Qt::AccessibleDescriptionRole:
        return watch.isStruck ? Tr::tr("Struck") : QVariant();
    case Qt::ForegroundRole:
        return isOutcome && !happens ? render::Colours::of(QApplication::palette()).faintInk : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(happens && index.column() == Encounter);
        font.setStrikeOut(isOutcome && watch.isStruck);
        return font;
    }
    default:
        return {};
    }
}

QString JourneyModel::text(int row, int column) const {
    const encounters::Watch& watch = m_watches[row];
    switch (column) {
    case Day:
        if (row > 0 && m_watches[row - 1].day == watch.day)
            return {};
        return QString::number(watch.day) + " · " + encounters::shownName(watch.location);
    case Watch:
        return encounters::shownName(watch.name);
    case Encounter:
        return encounters::outcomeText(watch);
    default:
        return watch.meeting ? watch.meeting->notes : QString();
    }
}

} // namespace chancery::ui
