#include "ui/encounters/ConditionList.h"

#include "core/common/Tr.h"
#include "core/encounters/tables/Tables.h"
#include "ui/common/grid/CellOrder.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace chancery::ui {

using namespace encounters;

namespace {

constexpr int isExclusiveRole = Qt::UserRole + 1;

/// Draws a radio button in place of the box of a tag that excludes others.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (!index.data(isExclusiveRole).toBool())
            return QStyledItemDelegate::paint(painter, option, index);

        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QStyle* style = item.widget->style();
        QStyleOptionButton button;
        button.palette = item.palette;
        button.rect = style->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &item, item.widget);
        button.state = QStyle::State_Enabled | (item.checkState == Qt::Checked ? QStyle::State_On : QStyle::State_Off);
        item.rect = style->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget);
        item.features.setFlag(QStyleOptionViewItem::HasCheckIndicator, false);
        style->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);
        style->drawPrimitive(QStyle::PE_IndicatorRadioButton, &button, painter, item.widget);
    }
};

/// A few tags, or those of one choice, are often a sequence such as Dawn, Day, Dusk, Night. Many are looked up.
QStringList namesAsListed(const TagGroup& group) {
    constexpr qsizetype longestSequence = 6;
    if (group.isExclusive || group.names.size() <= longestSequence)
        return group.names;

    QStringList sorted;
    for (const int position : sortedPositions(group.names, Qt::AscendingOrder))
        sorted << group.names[position];
    return sorted;
}

} // namespace

QList<TagGroup> tagGroups(const Catalog& catalog) {
    QList<TagGroup> groups;
    QHash<QString, qsizetype> positions;
    QHash<QString, qsizetype> onLocations;
    for (const Catalog::Tag& tag : catalog.tags) {
        const QString type = tag.type.isEmpty() ? Tr::tr("Other") : tag.type;
        const QString key = keyOf(type);
        if (!positions.contains(key)) {
            positions.insert(key, groups.size());
            groups.append({type, {}, tag.isExclusive});
        }
        TagGroup& group = groups[positions.value(key)];
        group.names << tag.name;
        onLocations[group.type] += tag.isOnLocation;
    }
    std::stable_sort(groups.begin(), groups.end(), [&onLocations](const TagGroup& a, const TagGroup& b) {
        return onLocations.value(a.type) * b.names.size() < onLocations.value(b.type) * a.names.size();
    });
    return groups;
}

ConditionList::ConditionList() {
    setObjectName("conditions");
    setAccessibleName(Tr::tr("Conditions"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(0);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setItemDelegate(new ChoiceDelegate(this));
    connect(this, &QTreeWidget::itemClicked, this, &ConditionList::toggle); // The whole row, not just its box.
}

void ConditionList::setGroups(const QList<TagGroup>& groups) {
    if (groups == m_groups)
        return;
    m_groups = groups;
    clear();
    QFont bold = font();
    bold.setBold(true);
    QHash<QString, QString> spellings;
    for (const TagGroup& group : groups) {
        auto* parent = new QTreeWidgetItem(this, {group.type});
        parent->setFlags(Qt::ItemIsEnabled);
        parent->setFont(0, bold);
        for (const QString& name : namesAsListed(group)) {
            auto* item = new QTreeWidgetItem(parent, {shownName(name)});
            item->setFlags(Qt::ItemIsEnabled);
            item->setData(0, Qt::UserRole, name);
            item->setData(0, isExclusiveRole, group.isExclusive);
            spellings.insert(keyOf(name), name);
        }
    }
    for (const QString& name : std::exchange(m_active, {})) {
        if (spellings.contains(keyOf(name)))
            activate(spellings.value(keyOf(name)));
    }
    showTicks();
    expandAll();
}

void ConditionList::setActive(const QStringList& names) {
    m_active = names;
    showTicks();
}

void ConditionList::clearActive() {
    setActive({});
    emit activeChanged();
}

void ConditionList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentItem())
        toggle(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void ConditionList::toggle(QTreeWidgetItem* item) {
    const QString name = item->data(0, Qt::UserRole).toString();
    if (name.isEmpty())
        return;
    if (!m_active.removeOne(name)) {
        if (m_active.size() == mostConditions) {
            emit refused(Tr::tr("At most %1 conditions can be active at once.").arg(mostConditions));
            return;
        }
        activate(name);
    }
    showTicks();
    emit activeChanged();
}

void ConditionList::activate(const QString& name) {
    for (const TagGroup& group : std::as_const(m_groups)) {
        if (group.isExclusive && group.names.contains(name))
            m_active.removeIf([&group](const QString& other) { return group.names.contains(other); });
    }
    m_active << name;
}

void ConditionList::showTicks() {
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::NoChildren); *item; ++item)
        (*item)->setCheckState(0, m_active.contains((*item)->data(0, Qt::UserRole).toString()) ? Qt::Checked
                                                                                               : Qt::Unchecked);
}

} // namespace chancery::ui
