#include "ui/bingo/BoardPane.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/SeedField.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QToolButton>

namespace chancery::ui {

BoardView::BoardView() {
    setObjectName("board");
    setAccessibleName(Tr::tr("Board"));
    setContentRect({0, 0, render::bingoBoardSide, render::bingoBoardSide});
}

void BoardView::setBoard(const bingo::Board& board) {
    m_board = board;
    setAccessibleDescription(board.names().join(u'\n'));
    update();
}

void BoardView::setMarks(const render::BoardMarks& marks) {
    m_marks = marks;
    update();
}

void BoardView::setStale(bool isStale) {
    m_isStale = isStale;
    update();
}

void BoardView::paintContent(QPainter& painter, const QRectF& /*visible*/) {
    painter.setOpacity(m_isStale ? 0.5 : 1);
    render::paintBoard(painter, m_board, render::Colours::of(palette()), m_marks);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    for (int square = 0; square < m_board.squares.size(); ++square) {
        if (event->button() == Qt::LeftButton && !isPanGesture(*event) &&
            render::bingoSquareRect(square).contains(toContent(event->position()))) {
            emit squareChosen(square);
            return;
        }
    }
    Canvas::mousePressEvent(event);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const QHash<int, int> steps{{Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -5}, {Qt::Key_Down, 5}};
    if (!steps.contains(event->key()))
        return Canvas::keyPressEvent(event);
    const int square = m_marks.selected < 0 ? 0 : m_marks.selected + steps[event->key()];
    if (square >= 0 && square < m_board.squares.size()) {
        ensureVisible(render::bingoSquareRect(square));
        emit squareChosen(square);
    }
}

BoardPane::BoardPane()
    : m_seed(new SeedField),
      m_difficulty(makeAction(this, "showDifficulty", Tr::tr("Show &Difficulty"), "bingo-tiers")),
      m_clashes(makeAction(this, "showClashes", Tr::tr("Show C&lashes"), "warning")), m_stale(new Notice),
      m_view(new BoardView), m_explanation(new QPlainTextEdit) {
    m_stale->setObjectName("boardNotice");
    m_difficulty->setIconText(Tr::tr("Difficulty"));
    m_clashes->setIconText(Tr::tr("Clashes"));
    m_explanation->setObjectName("explanation");
    m_explanation->setAccessibleName(Tr::tr("Why the square has its goal"));
    m_explanation->setPlaceholderText(Tr::tr("Click a square to see why it has its goal."));
    m_explanation->setReadOnly(true);
    m_explanation->setTabChangesFocus(true);
    m_explanation->setFixedHeight(4 * fontMetrics().lineSpacing() + margin);

    auto* bar = new WrappingRow({m_seed, nullptr});
    for (QAction* action : viewActions()) {
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, [this] { select(m_view->marks().selected); });
        bar->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    }
    QBoxLayout* layout = down({pane(bar), m_stale, m_view, m_explanation});
    layout->setStretchFactor(m_view, 1);
    setLayout(layout);
    connect(m_view, &BoardView::squareChosen, this, [this](int square) {
        emit goalChosen(m_view->board().squares[square].row);
        select(square);
    });
    select(-1);
}

void BoardPane::showDeal(const Result<bingo::Board>& board, const std::function<void()>& showFault) {
    m_view->setStale(!board);
    if (board) {
        m_stale->hide();
        m_view->setBoard(*board);
        select(m_view->marks().selected);
        return;
    }
    const Diagnostic& error = board.diagnostics.first();

    const QString text = m_view->board().squares.isEmpty()
                             ? Tr::tr("No board yet: %1.")
                             : Tr::tr("This board is stale, because the seed now fails: %1.");
    m_stale->say(Notice::Kind::Warning, text.arg(error.partAndCause()),
                 error.anchor == Anchor() ? QString() : Tr::tr("Show"), showFault);
}

void BoardPane::rememberIn(OpenDocument& document) const {
    remember(document, m_seed);
    for (QAction* action : viewActions())
        remember(document, action);
}

void BoardPane::followGoal(int row) {
    const QList<bingo::Square>& squares = m_view->board().squares;
    if (squares.value(m_view->marks().selected).row == row) // A goal can be on two squares.
        return;
    const auto found = std::ranges::find(squares, row, &bingo::Square::row);
    select(row < 0 || found == squares.end() ? -1 : static_cast<int>(found - squares.begin()));
}

void BoardPane::select(int square) {
    const bingo::Board& board = m_view->board();
    m_view->setMarks({m_difficulty->isChecked(), m_clashes->isChecked(), square});
    if (square < 0 || square >= board.squares.size())
        return m_explanation->clear();
    QStringList lines = board.squares[square].explanation;
    lines.first() = Tr::tr("Square %1: %2").arg(square + 1).arg(lines.first());
    for (const bingo::Clash& clash : board.clashes) {
        if (clash.first == square || clash.second == square)
            lines << Tr::tr("It shares the type \"%1\" with \"%2\" on its line.")
                         .arg(clash.type, board.squares[clash.first + clash.second - square].text);
    }
    m_explanation->setPlainText(lines.join(u'\n'));
}

} // namespace chancery::ui
