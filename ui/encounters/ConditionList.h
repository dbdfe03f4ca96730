#pragma once

#include "core/encounters/Catalog.h"

#include <QTreeWidget>

namespace chancery::ui {

struct TagGroup {
    QString type;
    QStringList names;
    bool isExclusive = false;

    bool operator==(const TagGroup&) const = default;
};

/// Tags by type. Types that describe no place, such as the time of day, come first: they are the usual conditions.
QList<TagGroup> tagGroups(const encounters::Catalog& catalog);

/// A toggle for each tag. The tags of an exclusive type are one choice, which a second click clears.
class ConditionList : public QTreeWidget {
    Q_OBJECT

public:
    ConditionList();

    void setGroups(const QList<TagGroup>& groups);
    const QList<TagGroup>& groups() const { return m_groups; }
    const QStringList& active() const { return m_active; }
    /// Without a signal.
    void setActive(const QStringList& names);
    void clearActive();

signals:
    void activeChanged();
    void refused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void toggle(QTreeWidgetItem* item);
    void activate(const QString& name);
    void showTicks();

    QList<TagGroup> m_groups;
    QStringList m_active;
};

} // namespace chancery::ui
