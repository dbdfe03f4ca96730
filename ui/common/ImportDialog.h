#pragma once

#include "ui/documents/DocumentType.h"
#include "ui/documents/JobRunner.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QTableWidget;

namespace chancery::ui {

class ImportResultView;

/// Shows the first rows of a source with each column's role, and what they give as the roles are changed.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Action { Open, Add };
    struct Candidate {
        const DocumentType* type = nullptr;
        QString openDocument;        ///< The name of the one to which the source can be added, if any.
        sheets::ReadChoices choices; ///< To begin with.
    };

    /// The first candidate is preselected.
    ImportDialog(ImportSource source, QList<Candidate> candidates, QWidget* parent);

    /// These tell what was chosen once the dialog has been accepted.
    Action action() const { return m_action; }
    const DocumentType& type() const;
    const sheets::ReadChoices& choices() const { return m_choices; }
    const ImportPreview& preview() const { return m_preview; }
    bool isReading() const { return m_reading.isBusy(); }

private:
    QWidget* optionsRow();
    QWidget* buttonsRow();
    void chooseTool();
    void chooseSheet();
    void chooseEncoding();
    void chooseHeader(bool hasHeader);
    void chooseRole(int column, const QString& role);
    void finish(Action action);

    void read();
    void showPreview(const ImportPreview& preview);
    void showSheets();
    void showRows();
    void addRoleChoice(int column);
    void updateButtons();
    sheets::SheetSurvey shownSheet() const;

    ImportSource m_source;
    QList<Candidate> m_candidates;
    sheets::ReadChoices m_choices;
    ImportPreview m_preview;
    Action m_action = Action::Open;

    QComboBox* m_tool;
    QComboBox* m_sheet;
    QWidget* m_sheetField = nullptr;
    QComboBox* m_encoding;
    QCheckBox* m_hasHeader;
    QTableWidget* m_rows;
    QLabel* m_noColumns;
    ImportResultView* m_result;
    QPushButton* m_open;
    QPushButton* m_add;
    JobRunner m_reading;
};

} // namespace chancery::ui
