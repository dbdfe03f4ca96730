#include "ui/worlds/pages/NeighbourMatrix.h"

#include "core/worlds/Templates.h"
#include "ui/common/Controls.h"
#include "ui/common/grid/TableEditor.h"
#include "ui/render/Colours.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>

namespace chancery::ui {
namespace {

using TemplatePair = std::pair<QString, QString>;

TemplatePair idsOfPair(const Json& pair) {
    return std::minmax({pair.at(0).toString(), pair.at(1).toString()});
}

class AffinityModel : public TableModel {
public:
    AffinityModel(TemplateDocument& document, QObject* parent) : TableModel(parent), m_document(document) {
        setRows(Rows::Fixed);
        connect(&document, &DocumentBase::changed, this, &AffinityModel::followDocument);
        followDocument();
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return rowCount(parent); }
    const TableColumn& column(int index) const override { return m_columns[index]; }
    QString rowTitle(int row) const override { return m_ids.value(row).leftJustified(1); }
    QString cell(int row, int columnIndex) const override { return typedText(affinityAt(row, columnIndex)); }

    QVariant data(const QModelIndex& index, int role) const override {
        if (isCellOf(*this, index) && role == Qt::TextAlignmentRole)
            return Qt::AlignCenter;
        if (isCellOf(*this, index) && role == Qt::BackgroundRole)
            return colourOf(affinityAt(index.row(), index.column()));
        return TableModel::data(index, role);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
            return Qt::AlignCenter;
        return TableModel::headerData(section, orientation, role);
    }

    void editCells(const QString& label, const QList<CellEdit>& edits) override {
        const Json::Array before = m_document.value()["neighbours"]["pairs"].items();
        Json::Array pairs = before;
        for (const CellEdit& edit : edits)
            setAffinity(pairs, pairAt(edit.row, edit.column), typedNumber(edit.text));
        if (pairs == before)
            return;

        const Json stored = pairs.isEmpty() ? Json() : Json::array(pairs);
        m_document.edit(label, [&stored](Json& root) { setValueAt(root, {"neighbours", "pairs"}, stored); });
    }

private:
    static QColor colourOf(const Json& affinity) {
        const render::Colours colours = render::Colours::of(QGuiApplication::palette());
        const auto level = static_cast<float>(std::clamp<qint64>(affinity.toInteger(), 0, worlds::mostAffinity));
        return level == 0 ? colours.tint(colours.error, 0.14F) : colours.tint(colours.accent, 0.1F * (level - 1));
    }

    TemplatePair pairAt(int row, int columnIndex) const { return std::minmax(m_ids[row], m_ids[columnIndex]); }
    Json affinityAt(int row, int columnIndex) const { return m_listed.value(pairAt(row, columnIndex), usual()); }

    Json usual() const {
        const Json& given = m_document.value()["neighbours"]["default"];
        return given.isNull() ? Json(1) : given;
    }

    /// The usual affinity is not listed.
    void setAffinity(Json::Array& pairs, const TemplatePair& ids, const Json& affinity) const {
        const Json written = Json::array({ids.first, ids.second, affinity});
        const auto listed = std::ranges::find(pairs, ids, idsOfPair);
        if (affinity.isNull() || affinity == usual())
            pairs.removeIf([&ids](const Json& pair) { return idsOfPair(pair) == ids; });
        else if (listed == pairs.end())
            pairs << written;
        else
            *listed = written;
    }

    void followDocument() {
        m_listed.clear();
        for (const Json& pair : m_document.value()["neighbours"]["pairs"].items())
            m_listed.insert(idsOfPair(pair), pair.at(2));

        const QStringList ids = templateIdsOf(m_document.value());
        if (ids != m_ids)
            showTemplates(ids);
        else if (!ids.isEmpty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }

    void showTemplates(const QStringList& ids) {
        beginResetModel();
        m_ids = ids;
        m_columns.clear();
        for (const QString& id : ids)
            m_columns.append({.title = id, .kind = TableColumn::Kind::Number, .width = 6, .help = id});
        endResetModel();
    }

    TemplateDocument& m_document;
    QStringList m_ids;
    QList<TableColumn> m_columns;
    QHash<TemplatePair, Json> m_listed;
};

} // namespace

QWidget* createNeighbourMatrix(TemplateDocument& document) {
    auto* page = new QWidget;
    auto* matrix = new TableEditor(*new AffinityModel(document, page), "neighbourMatrix", Tr::tr("Neighbours"));
    TableView& view = matrix->view();
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() * 2);
    view.horizontalHeader()->setMaximumSectionSize(16 * view.fontMetrics().horizontalAdvance(u'0'));
    view.horizontalHeader()->setTextElideMode(Qt::ElideRight);

    const QString advice =
        Tr::tr("How readily two templates adjoin, from 0 to 5. With 0 there is never an exit between them.");
    page->setLayout(down({note(advice), matrix}));
    page->setFocusProxy(matrix);
    return page;
}

} // namespace chancery::ui
