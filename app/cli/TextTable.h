#pragma once

#include <QStringList>

namespace chancery::cli {

/// The number of terminal columns that `text` fills: East Asian letters take two, and combining marks none.
qsizetype displayWidth(const QString& text);

/// Rows of text in aligned columns.
class TextTable {
public:
    /// A letter for each column, `l` or `r`; further columns are aligned left.
    explicit TextTable(QString alignment = {}) : m_alignment(std::move(alignment)) {}

    void addRow(QStringList cells);
    QString toString(const QString& indent = {}) const;

private:
    QString m_alignment;
    QList<QStringList> m_rows;
    QList<qsizetype> m_widths;
};

} // namespace chancery::cli
