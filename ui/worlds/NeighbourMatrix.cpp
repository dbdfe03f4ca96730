#include "ui/worlds/NeighbourMatrix.h"

#include "core/worlds/Templates.h"
#include "ui/common/Controls.h"
#include "ui/common/TableView.h"
#include "ui/render/Colours.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>

namespace chancery::ui {
namespace {

class AffinityModel : public QAbstractTableModel {
public:
    AffinityModel(TemplateDocument& document, QObject* parent) : QAbstractTableModel(parent), m_document(document) {
        connect(&document, &DocumentBase::changed, this, &AffinityModel::followDocument);
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
    }
    int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole   ? QVariant(m_ids[section])
               : role == Qt::ToolTipRole ? plainHtml(m_ids[section])
                                         : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Json affinity = m_listed.value(pairOf(index), usual());
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return typedText(affinity);
        if (role == Qt::TextAlignmentRole)
            return Qt::AlignCenter;
        if (role != Qt::BackgroundRole)
            return {};
        const render::Colours colours = render::Colours::of(QGuiApplication::palette());
        const auto level = static_cast<float>(std::clamp<qint64>(affinity.toInteger(), 0, worlds::mostAffinity));
        return level == 0 ? colours.tint(colours.error, 0.14F) : colours.tint(colours.accent, 0.1F * (level - 1));
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        const Json affinity = typedNumber(value.toString());
        const auto [first, second] = pairOf(index);
        const Json written = Json::array({first, second, affinity});
        Json::Array pairs = m_document.value()["neighbours"]["pairs"].items();
        const auto listed = std::ranges::find(pairs, pairOf(index), &AffinityModel::idsOfPair);
        if (affinity.isNull() || affinity == usual())
            pairs.removeIf([&](const Json& pair) { return idsOfPair(pair) == pairOf(index); });
        else if (listed == pairs.end())
            pairs << written;
        else
            *listed = written;
        m_document.edit(Tr::tr("Edit Affinity"), [&](Json& root) {
            setValueAt(root, {"neighbours", "pairs"}, pairs.isEmpty() ? Json() : Json::array(pairs));
        });
        return true;
    }

private:
    using Pair = std::pair<QString, QString>;

    static Pair idsOfPair(const Json& pair) { return std::minmax({pair.at(0).toString(), pair.at(1).toString()}); }
    Pair pairOf(const QModelIndex& index) const { return std::minmax(m_ids[index.row()], m_ids[index.column()]); }

    Json usual() const {
        const Json& given = m_document.value()["neighbours"]["default"];
        return given.isNull() ? Json(1) : given;
    }

    void followDocument() {
        m_listed.clear();
        for (const Json& pair : m_document.value()["neighbours"]["pairs"].items())
            m_listed.insert(idsOfPair(pair), pair.at(2));
        QStringList ids;
        for (const Json& room : m_document.value()["rooms"].items().mid(0, worlds::mostTemplates))
            ids << room["id"].toString();
        if (ids != m_ids) {
            beginResetModel();
            m_ids = ids;
            endResetModel();
        } else if (!ids.isEmpty()) {
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, rowCount({}) - 1));
        }
    }

    TemplateDocument& m_document;
    QStringList m_ids;
    QHash<Pair, Json> m_listed;
};

} // namespace

QWidget* createNeighbourMatrix(TemplateDocument& document) {
    auto* view = new QTableView;
    view->setObjectName("neighbourMatrix");
    view->setAccessibleName(Tr::tr("Neighbours"));
    view->setModel(new AffinityModel(document, view));
    styleTable(*view);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() * 2);
    QHeaderView* header = view->horizontalHeader();
    const int digit = view->fontMetrics().horizontalAdvance(u'0');
    header->setMinimumSectionSize(8 * digit);
    header->setMaximumSectionSize(16 * digit);
    header->setResizeContentsPrecision(1); // The heading sets the width; a cell is one digit.
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setDefaultAlignment(Qt::AlignCenter);
    header->setTextElideMode(Qt::ElideRight);
    QWidget* page = pane(down(
        {note(Tr::tr("How readily two templates adjoin, from 0 to 5. With 0 there is never an exit between them.")),
         view}));
    page->setFocusProxy(view);
    return page;
}

} // namespace chancery::ui
