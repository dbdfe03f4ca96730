#pragma once

#include "ui/documents/ExportQueue.h"
#include "ui/encounters/ConditionList.h"
#include "ui/encounters/EncountersDocument.h"

#include <QPageSize>
#include <QWidget>

class QComboBox;
class QPrinter;

namespace chancery::ui {

class Notice;
class PagePreview;

/// The print preview: one location's page, laid out in the background after each edit. Printing and saving take
/// every location, those of the route, or the one shown.
class HandoutPane : public QWidget {
    Q_OBJECT

public:
    explicit HandoutPane(EncountersDocument& document);

    /// One PDF of what Print would give.
    static FormatInfo pdfFormat();
    Writer pdfWriter() const;

    void offerColumns(const QList<TagGroup>& groups);
    /// Does nothing while the pane is hidden.
    void showLocation(const QString& name);
    QList<QAction*> menuActions() const { return {m_print, m_save}; }

signals:
    void saveRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Request;
    struct Preview;

    Request request() const;
    void refresh();
    void showPreview(const Preview& preview);
    void askToPrint();
    void print(const std::shared_ptr<QPrinter>& printer);
    void finishPrinting(const Diagnostics& problems);

    EncountersDocument& m_document;
    QComboBox* m_columns;
    QComboBox* m_paper;
    QComboBox* m_scope;
    Notice* m_notice;
    PagePreview* m_preview;
    QAction* m_print;
    QAction* m_save;
    QString m_location;
    QList<TagGroup> m_groups;
    JobRunner m_previewing;
    JobRunner m_printing;
};

} // namespace chancery::ui
