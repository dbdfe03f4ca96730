#include "ui/encounters/ConditionList.h"

#include "core/common/Tr.h"
#include "core/encounters/Tables.h"

#include <QKeyEvent>

namespace chancery::ui {

using namespace encounters;

QList<TagGroup> tagGroups(const Catalog& catalog) {
    QList<TagGroup> groups;
    QHash<QString, qsizetype> positions;
    QHash<QString, qsizetype> onLocations;
    for (const Catalog::Tag& tag : catalog.tags) {
        const QString type = tag.type.isEmpty() ? Tr::tr("Other") : tag.type;
        if (!positions.contains(type)) {
            positions.insert(type, groups.size());
            groups.append({type, {}});
        }
        groups[positions.value(type)].names << tag.name;
        onLocations[type] += tag.isOnLocation;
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
        for (const QString& name : group.names) {
            auto* item = new QTreeWidgetItem(parent, {shownName(name)});
            item->setFlags(Qt::ItemIsEnabled);
            item->setData(0, Qt::UserRole, name);
            spellings.insert(keyOf(name), name);
        }
    }
    for (QString& name : m_active)
        name = spellings.value(keyOf(name));
    m_active.removeAll(QString());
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
        m_active << name;
    }
    showTicks();
    emit activeChanged();
}

void ConditionList::showTicks() {
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::NoChildren); *item; ++item)
        (*item)->setCheckState(0, m_active.contains((*item)->data(0, Qt::UserRole).toString()) ? Qt::Checked
                                                                                               : Qt::Unchecked);
}

} // namespace chancery::ui
