#pragma once

#include "ui/documents/Importing.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableWidget;
class QTableWidgetItem;

namespace chancery::ui {

class Notice;

/// The lower half of the import dialog: the tables or the board that a source gives, and its first problem.
class ImportResultView : public QWidget {
    Q_OBJECT

public:
    ImportResultView();

    void showPreview(const ImportPreview& preview);

private:
    void showProblems(const Diagnostics& problems);
    void showPage();

    QList<ImportPreview::Page> m_pages;
    QLabel* m_summary;
    QComboBox* m_page;
    Notice* m_notice;
    QTableWidget* m_table;
};

/// A table that is only read, and a cell for it.
QTableWidget* previewTable(const QString& objectName, const QString& title);
QTableWidgetItem* previewItem(const QString& text);

} // namespace chancery::ui
