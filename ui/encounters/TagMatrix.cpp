#include "ui/encounters/TagMatrix.h"

#include "ui/common/Controls.h"
#include "ui/encounters/EntryTable.h"

#include <QPainter>

namespace chancery::ui {

using namespace encounters;

QSize UprightHeader::sectionSizeFromContents(int /*section*/) const {
    return {fontMetrics().height() + gap, 16 * fontMetrics().averageCharWidth()};
}

void UprightHeader::paintSection(QPainter* painter, const QRect& box, int section) const {
    QStyleOptionHeader option;
    initStyleOption(&option);
    option.rect = box;
    style()->drawControl(QStyle::CE_HeaderSection, &option, painter, this);
    const QString title = shownName(model()->headerData(section, Qt::Horizontal).toString());
    painter->save();
    painter->translate(box.bottomLeft());
    painter->rotate(-90);
    painter->setPen(palette().color(QPalette::Text));
    painter->drawText(QRect(gap, 0, box.height(), box.width()), Qt::AlignVCenter,
                      fontMetrics().elidedText(title, Qt::ElideRight, box.height() - gap));
    painter->restore();
}

TagMatrix::TagMatrix(Document<Campaign>& document, ListKind kind, QObject* parent)
    : DocumentTable(document, EntryTable::sourceOf(kind), {}, parent) {
    setRows(Rows::Fixed);
}

void TagMatrix::showList(ListKind kind) {
    setSource(EntryTable::sourceOf(kind));
}

void TagMatrix::showTags(const QStringList& names) {
    if (QSet(names.begin(), names.end()) == QSet(m_names.cbegin(), m_names.cend()))
        return;
    m_names = names;
    QList<Field> fields;
    for (const QString& name : names) {
        const auto isThisTag = [key = keyOf(name)](const QString& tag) { return keyOf(tag) == key; };
        fields.append(
            {{name, TableColumn::Kind::Check, 1, name},
             [isThisTag](const Entry& entry) { return QString(std::ranges::any_of(entry.tags, isThisTag) ? "x" : ""); },
             [isThisTag, name](Entry& entry, const QString& text) {
                 entry.tags.removeIf(isThisTag);
                 if (!text.isEmpty())
                     entry.tags << name;
             }});
    }
    setFields(fields);
}

QString TagMatrix::rowTitle(int row) const {
    return rows().value(row).name.leftJustified(1); // Never null, which would show the row's number.
}

} // namespace chancery::ui
