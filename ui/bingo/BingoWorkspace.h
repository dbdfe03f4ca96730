#pragma once

#include "core/bingo/GoalList.h"
#include "ui/common/JobRunner.h"
#include "ui/common/Workspace.h"

namespace chancery::ui {

class BoardView;
class Notice;
class SeedField;
class TableEditor;
class TableModel;

class BingoWorkspace : public DocumentWorkspace<bingo::GoalList> {
public:
    explicit BingoWorkspace(Dialogs& dialogs);

    std::any newDocument() override { return bingo::GoalList(); }
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;
    QByteArray snapshot() const override;
    QList<FormatInfo> exportFormats() const override;
    Writer exporter(const QString& formatId) const override;
    void fillMenu(QMenu& menu) override;
    void goTo(const Diagnostic& problem) override;

private:
    void deal();

    TableModel* m_goals;
    TableEditor* m_editor;
    SeedField* m_seed;
    Notice* m_stale;
    BoardView* m_board;
    JobRunner m_dealing;
};

} // namespace chancery::ui
