#include "ui/worlds/file/FileList.h"

#include "ui/common/grid/TableEditor.h"

namespace chancery::ui {
namespace {

class TitledTable : public JsonTable {
public:
    using JsonTable::JsonTable;

    void setRowTitles(std::function<QString(int)> titleOf) { m_titleOf = std::move(titleOf); }
    QString rowTitle(int row) const override { return m_titleOf ? m_titleOf(row) : QString(); }

private:
    std::function<QString(int)> m_titleOf;
};

} // namespace

FileColumn textColumn(const char* key, TableColumn column) {
    return {key,
            {std::move(column), [key](const Json& row) { return typedText(row[key]); },
             [key](Json& row, const QString& text) { setValueAt(row, {key}, textOrNothing(text)); }}};
}

FileColumn numberColumn(const char* key, TableColumn column, std::optional<int> usual) {
    column.kind = TableColumn::Kind::Number;
    return {key,
            {std::move(column),
             [key, usual](const Json& row) { return typedText(row.contains(key) || !usual ? row[key] : Json(*usual)); },
             [key](Json& row, const QString& text) { setValueAt(row, {key}, typedNumber(text)); }}};
}

FileColumn checkColumn(const char* key, const QString& title, const QString& help) {
    return {key,
            {{.title = title, .kind = TableColumn::Kind::Check, .width = 4, .help = help},
             [key](const Json& row) { return QString(row[key].toBool() ? "x" : ""); },
             [key](Json& row, const QString& text) { setValueAt(row, {key}, trueOrNothing(!text.isEmpty())); }}};
}

FileColumn pluralColumn() {
    return textColumn(
        "plural",
        {.title = Tr::tr("Plural"), .width = 8, .help = Tr::tr("Only where the usual English plural would be wrong.")});
}

FileColumn idColumn(TableColumn column) {
    FileColumn ids = textColumn("id", std::move(column));
    ids.field.set = [](Json& row, const QString& text) { setValueAt(row, {"id"}, textOrNothing(typedId(text))); };
    return ids;
}

FileList::FileList(TemplateDocument& document, const Identity& identity, JsonTable::Source source,
                   const QList<FileColumn>& columns, QObject* parent)
    : m_document(&document), m_path(identity.path), m_rowsOf(source.get) {
    QList<JsonTable::Field> fields;
    for (const FileColumn& column : columns) {
        m_keys << column.key;
        fields << column.field;
    }
    auto* model = new TitledTable(document, std::move(source), fields, parent);
    model->setRowTitles(identity.rowTitle);
    m_model = model;
    m_model->setRows(identity.rows);
    m_editor = new TableEditor(*m_model, identity.objectName, identity.title);
}

JsonTable::Source FileList::sourceAt(const std::function<JsonPath()>& path,
                                     std::function<Json(const Json* above)> blank) {
    return {[path](const Json& root) { return valueAt(root, path()).items(); },
            [path](Json& root, const QList<Json>& rows) { storeAt(root, path(), listOrNothing(rows)); },
            std::move(blank)};
}

void FileList::refresh() const {
    if (m_rowsOf(m_document->value()) != m_model->rows())
        m_model->reload();
}

std::optional<Anchor> FileList::cellOf(const JsonPath& path) const {
    const JsonPath list = m_path();
    if (path.size() <= list.size() || path.first(list.size()) != list)
        return std::nullopt;
    return Anchor{0, path[list.size()].toInt(), static_cast<int>(m_keys.indexOf(path.value(list.size() + 1)))};
}

void FileList::showProblems(const Diagnostics& problems) const {
    Diagnostics anchored = problems;
    for (Diagnostic& problem : anchored)
        problem.anchor = cellOf(parseJsonPath(problem.where.part)).value_or(Anchor());
    m_model->showProblems(anchored, 0);
}

bool FileList::showCell(const JsonPath& path) const {
    const std::optional<Anchor> cell = cellOf(path);
    if (cell)
        m_editor->showCell(cell->row, cell->column);
    return cell.has_value();
}

} // namespace chancery::ui
