#include "ui/bingo/BingoWorkspace.h"

#include "core/bingo/Board.h"
#include "ui/common/Canvas.h"
#include "ui/common/Controls.h"
#include "ui/common/DocumentTable.h"
#include "ui/common/Notice.h"
#include "ui/common/SeedField.h"
#include "ui/common/TableEditor.h"
#include "ui/render/bingo/BoardPainter.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>

namespace chancery::ui {

class BoardView : public Canvas {
public:
    void setNames(const QStringList& names) {
        m_names = names;
        setAccessibleDescription(names.join(u'\n'));
        setContentRect({{}, picture().size});
    }

protected:
    void paintContent(QPainter& painter, const QRectF& /*visible*/) override { picture().paint(painter); }

private:
    render::Picture picture() const { return render::boardPicture(m_names, render::Colours::of(palette())); }

    QStringList m_names;
};

namespace {

TableModel* goalTable(Document<bingo::GoalList>& document, QObject* parent) {
    const auto rename = [](Json& goal, const QString& name) {
        if (goal.isObject())
            goal.set("name", name);
        else
            goal = name;
    };
    return new DocumentTable<bingo::GoalList, Json>(
        document,
        {[](const bingo::GoalList& list) { return list.goals; },
         [](bingo::GoalList& list, const QList<Json>& goals) { list.goals = goals; }},
        {{{Tr::tr("Goal")}, bingo::goalName, rename}}, parent);
}

} // namespace

BingoWorkspace::BingoWorkspace(Dialogs& dialogs)
    : DocumentWorkspace(dialogs), m_goals(goalTable(document(), this)),
      m_editor(new TableEditor(*m_goals, "goalTable", Tr::tr("Goals"))), m_seed(new SeedField), m_stale(new Notice),
      m_board(new BoardView) {
    m_board->setObjectName("board");
    m_board->setAccessibleName(Tr::tr("Board"));
    auto* splitter = new QSplitter;
    splitter->setObjectName("panes");
    splitter->addWidget(m_editor);
    splitter->addWidget(pane(down({m_seed, m_stale, m_board})));
    splitter->setSizes({400, 600});
    setLayout(down({splitter}));
    connect(&document(), &DocumentBase::changed, this, &BingoWorkspace::deal);
    connect(m_seed, &SeedField::seedChanged, this, &BingoWorkspace::deal);
}

void BingoWorkspace::deal() {
    m_dealing.run([list = value(), seed = m_seed->seed()](const Job&) { return bingo::dealBoard(list, seed); },
                  [this](const Result<QStringList>& board) {
                      if (board) {
                          m_board->setNames(*board);
                          m_stale->hide();
                      } else {
                          m_stale->say(Notice::Kind::Warning,
                                       Tr::tr("This board is stale until the errors are fixed."));
                      }
                      m_goals->showProblems(board.diagnostics, 0);
                      setProblems(board.diagnostics);
                  });
}

QList<FormatInfo> BingoWorkspace::saveFormats() const {
    return writableFormats(bingo::listFormats());
}

Result<OutputFiles> BingoWorkspace::filesToSave(const QString& formatId, const QString& path) const {
    return formatById(bingo::listFormats(), formatId)->write(value(), path);
}

QByteArray BingoWorkspace::snapshot() const {
    return filesToSave("json", {})->first().bytes;
}

QList<FormatInfo> BingoWorkspace::exportFormats() const {
    return {{"png", Tr::tr("Board as PNG"), {"png"}}};
}

Writer BingoWorkspace::exporter(const QString& /*formatId*/) const {
    return [list = value(), seed = m_seed->seed()](const QString& path, const std::stop_token&) -> Result<OutputFiles> {
        const Result<QStringList> board = bingo::dealBoard(list, seed);
        if (!board)
            return board.diagnostics;
        return oneFile(path, render::toPng(render::boardPicture(*board, render::Colours::light())));
    };
}

void BingoWorkspace::fillMenu(QMenu& menu) {
    menu.addAction(m_seed->renewAction());
}

void BingoWorkspace::goTo(const Diagnostic& problem) {
    m_editor->showCell(problem.anchor.row, problem.anchor.column);
    m_editor->setFocus();
}

} // namespace chancery::ui
