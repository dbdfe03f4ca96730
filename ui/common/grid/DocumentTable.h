#pragma once

#include "core/common/Tr.h"
#include "ui/common/grid/TableModel.h"
#include "ui/documents/Document.h"

namespace chancery::ui {

/// Shows a list of rows that lives somewhere in a document. It reports only the rows that an edit or an undo changed,
/// so views keep their selection.
template <class Value, std::equality_comparable Row>
class DocumentTable : public TableModel {
public:
    struct Field {
        TableColumn column;
        std::function<QString(const Row&)> get;
        std::function<void(Row&, const QString&)> set;
    };
    struct Source {
        std::function<QList<Row>(const Value&)> get;
        std::function<void(Value&, const QList<Row>&)> set;
        /// The row to add after `above`, which is null at the top.
        std::function<Row(const Row* above)> blank = [](const Row*) { return Row{}; };
    };

    static Field textField(TableColumn column, QString Row::*member) {
        return {std::move(column), [member](const Row& row) { return row.*member; },
                [member](Row& row, const QString& text) { row.*member = text; }};
    }

    DocumentTable(Document<Value>& document, Source source, QList<Field> fields, QObject* parent)
        : TableModel(parent), m_document(document), m_source(std::move(source)), m_fields(std::move(fields)),
          m_rows(m_source.get(document.value())) {
        connect(&document, &DocumentBase::changed, this, [this] { followDocument(); });
    }

    const QList<Row>& rows() const { return m_rows; }

    void setFields(QList<Field> fields) {
        beginResetModel();
        m_fields = std::move(fields);
        m_rows = m_source.get(m_document.value());
        endResetModel();
    }

    /// For when the source comes to mean another list, such as another template's items.
    void reload() { setFields(m_fields); }
    void setSource(Source source) {
        m_source = std::move(source);
        reload();
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_fields.size());
    }
    const TableColumn& column(int index) const override { return m_fields[index].column; }
    QString cell(int row, int columnIndex) const override { return m_fields[columnIndex].get(m_rows[row]); }

    void editCells(const QString& label, const QList<CellEdit>& edits) override {
        QList<Row> next = m_rows;
        for (const CellEdit& edit : edits) {
            while (next.size() <= edit.row)
                next.append(m_source.blank(next.isEmpty() ? nullptr : &next.constLast()));
            const Field& field = std::as_const(m_fields)[edit.column];
            if (field.get(next.at(edit.row)) != edit.text) // Text can say less than the row holds.
                field.set(next[edit.row], edit.text);
        }
        store(label, next);
    }

    void insertBlankRow(int row) override {
        QList<Row> next = m_rows;
        next.insert(row, m_source.blank(row > 0 ? &m_rows.at(row - 1) : nullptr));
        store(Tr::tr("Add Row"), next);
    }

    void rearrangeRows(const QString& label, const QList<int>& sources) override {
        QList<Row> next;
        next.reserve(sources.size());
        for (const int source : sources)
            next.append(m_rows.at(source));
        store(label, next);
    }

private:
    void store(const QString& label, const QList<Row>& next) {
        m_document.edit(label, [&](Value& value) { m_source.set(value, next); });
    }

    void followDocument() {
        const QList<Row> next = m_source.get(m_document.value());
        const int before = rowCount();
        const int after = static_cast<int>(next.size());
        const int common = std::min(before, after);
        int head = 0;
        while (head < common && next[head] == m_rows.at(head))
            ++head;
        int tail = 0;
        while (head + tail < common && next[after - 1 - tail] == m_rows.at(before - 1 - tail))
            ++tail;

        // Rows from `head` to `end` change in place, and any that come or go do so at `end`.
        const int end = common - tail;
        if (head < end) {
            m_rows = after == before ? next : next.first(end) + m_rows.sliced(end);
            if (!m_fields.isEmpty())
                emit dataChanged(index(head, 0), index(end - 1, columnCount() - 1));
        }
        if (after > before) {
            beginInsertRows({}, end, end + after - before - 1);
            m_rows = next;
            endInsertRows();
        } else if (after < before) {
            beginRemoveRows({}, end, end + before - after - 1);
            m_rows = next;
            endRemoveRows();
        }
        if (head < end && after != before)
            emit reshuffled();
    }

    Document<Value>& m_document;
    Source m_source;
    QList<Field> m_fields;
    QList<Row> m_rows;
};

} // namespace chancery::ui
