#pragma once

#include "core/encounters/journeys/Roller.h"
#include "ui/documents/Document.h"
#include "ui/documents/Importing.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace chancery::ui {

class EntryTable;
class Notice;
class OpenDocument;
class TableEditor;
class TagMatrix;

/// A campaign's lists and the matrix of its tags, with samples of the current row and an offer to mend it.
class CampaignEditor : public QWidget {
    Q_OBJECT

public:
    explicit CampaignEditor(Document<encounters::Campaign>& document);

    /// Takes what the check in the background found.
    void showCheck(const Diagnostics& problems, const QStringList& tagNames);
    /// Nothing while the campaign has errors.
    void takeSamplesFrom(const std::optional<encounters::EncounterRoller>& roller);
    void showCell(const Anchor& anchor);
    void rememberIn(OpenDocument& document) const;
    QList<QAction*> menuActions() const { return m_actions; }

signals:
    void locationRowChosen(int row);
    void tablePasted(const chancery::ui::ImportSource& source);

private:
    QWidget* listPage(encounters::ListKind kind);
    QWidget* matrixPage();
    void followPage();
    int currentRow() const;
    void followRow();
    void showSamples(const encounters::Entry& entry);
    void offerFix(const encounters::Entry& entry);
    bool offerTableFix(const encounters::Entry& entry);
    void correctCalls(const QString& name, const QString& meant);
    void addSubTable(const QString& name);
    bool offerTagFix(const encounters::Entry& entry);
    void correctTag(const QString& tag, const QString& meant);
    void declareTags(const QStringList& names);

    Document<encounters::Campaign>& m_document;
    QStringList m_tagNames;
    QTabWidget* m_pages;
    QLabel* m_samples;
    std::optional<encounters::EncounterRoller> m_roller;
    Notice* m_fix;
    QList<EntryTable*> m_tables;
    QList<TableEditor*> m_editors;
    TagMatrix* m_matrix = nullptr;
    QList<QAction*> m_actions;
};

} // namespace chancery::ui
