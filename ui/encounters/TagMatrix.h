#pragma once

#include "core/encounters/Campaign.h"
#include "ui/common/grid/DocumentTable.h"

#include <QHeaderView>

namespace chancery::ui {

/// Writes its titles upwards, so that many narrow columns fit.
class UprightHeader : public QHeaderView {
public:
    UprightHeader() : QHeaderView(Qt::Horizontal) {}

protected:
    QSize sectionSizeFromContents(int section) const override;
    void paintSection(QPainter* painter, const QRect& box, int section) const override;
};

/// A tick box for each entry and tag. The entries' names are the row headers, so they stay in sight.
class TagMatrix : public DocumentTable<encounters::Campaign, encounters::Entry> {
public:
    TagMatrix(Document<encounters::Campaign>& document, encounters::ListKind kind, QObject* parent);

    void showList(encounters::ListKind kind);
    /// Ticking changes the order in which undeclared tags first appear, but must not move their columns.
    void showTags(const QStringList& names);
    QString rowTitle(int row) const override;

private:
    QStringList m_names;
};

} // namespace chancery::ui
