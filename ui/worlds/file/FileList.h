#pragma once

#include "ui/worlds/file/TemplateFile.h"

namespace chancery::ui {

class TableEditor;

/// A column of a table over one of the file's lists, and the key that it edits in each row.
struct FileColumn {
    QString key;
    JsonTable::Field field;
};

FileColumn textColumn(const char* key, TableColumn column);
FileColumn numberColumn(const char* key, TableColumn column, std::optional<int> usual = {});
FileColumn checkColumn(const char* key, const QString& title, const QString& help);
FileColumn pluralColumn();
/// Makes an id of what is typed: "Wine Cellar" gives "wine-cellar".
FileColumn idColumn(TableColumn column);

/// A table over one of the file's lists, which knows the JSON path of each cell.
class FileList {
public:
    struct Identity {
        QString objectName;
        QString title;
        std::function<JsonPath()> path;
        TableModel::Rows rows = TableModel::Rows::Free;
        std::function<QString(int row)> rowTitle = {}; ///< In place of the rows' numbers.
    };

    FileList(TemplateDocument& document, const Identity& identity, JsonTable::Source source,
             const QList<FileColumn>& columns, QObject* parent);

    /// The plain source: the list at `path`, which is left out of the file when it is empty.
    static JsonTable::Source sourceAt(const std::function<JsonPath()>& path,
                                      std::function<Json(const Json* above)> blank);

    TableEditor* editor() const { return m_editor; }
    void reload() const { m_model->reload(); }
    /// Reloads only if the source has other rows now, so that typing in a cell goes on.
    void refresh() const;
    void showProblems(const Diagnostics& problems) const;
    /// Selects the cell at `path`; false if that lies elsewhere.
    bool showCell(const JsonPath& path) const;

private:
    std::optional<Anchor> cellOf(const JsonPath& path) const;

    TemplateDocument* m_document;
    std::function<JsonPath()> m_path;
    std::function<QList<Json>(const Json&)> m_rowsOf;
    QStringList m_keys;
    JsonTable* m_model;
    TableEditor* m_editor;
};

} // namespace chancery::ui
