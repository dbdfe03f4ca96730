#include "ui/bingo/board/BoardPane.h"

#include "core/bingo/checks/Places.h"
#include "core/common/Text.h"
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
    followExtent();
}

void BoardView::followExtent() {
    if (const QRectF extent = render::bingoBoardRect(m_board, m_marks); std::exchange(m_extent, extent) != extent)
        setContentRect(extent);
    update();
}

void BoardView::setGround(const QColor& colour) {
    m_ground = colour;
    update();
}

void BoardView::setBoard(const bingo::Board& board) {
    m_board = board;
    setAccessibleDescription(board.names().join(u'\n'));
    followExtent();
}

void BoardView::setMarks(const render::BoardMarks& marks) {
    m_marks = marks;
    followExtent();
}

void BoardView::setStale(bool isStale) {
    m_isStale = isStale;
    update();
}

void BoardView::paintContent(QPainter& painter, const QRectF& visible) {
    if (m_ground.isValid())
        painter.fillRect(visible.adjusted(-2, -2, 2, 2), m_ground);
    painter.setOpacity(m_isStale ? 0.5 : 1);
    render::paintBoard(painter, m_board, render::Colours::of(palette()), m_marks);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    for (int square = 0; square < m_board.squares.size(); ++square) {
        if (event->button() == Qt::LeftButton && !isPanGesture(*event) &&
            render::bingoSquareRect(m_board.geometry, square).contains(toContent(event->position()))) {
            emit squareChosen(square);
            emit squareActivated(square);
            return;
        }
    }
    Canvas::mousePressEvent(event);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_marks.selected >= 0 && m_marks.selected < m_board.squares.size()) {
        emit squareActivated(m_marks.selected);
        return;
    }

    const int size = m_board.geometry.size;
    const QHash<int, int> steps{{Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -size}, {Qt::Key_Down, size}};
    if (!steps.contains(event->key()))
        return Canvas::keyPressEvent(event);
    const int square = m_marks.selected < 0 ? 0 : m_marks.selected + steps[event->key()];
    if (square >= 0 && square < m_board.squares.size()) {
        ensureVisible(render::bingoSquareRect(m_board.geometry, square));
        emit squareChosen(square);
    }
}

BoardPane::BoardPane()
    : m_seed(new SeedField), m_difficulty(makeAction(this, "showDifficulty", Tr::tr("Show &Difficulty"))),
      m_clashes(makeAction(this, "showClashes", Tr::tr("Show C&lashes"))),
      m_totals(makeAction(this, "showTotals", Tr::tr("Show Line T&otals"))),
      m_practice(makeAction(this, "practise", Tr::tr("&Practise This Board"), "play")), m_stale(new Notice),
      m_view(new BoardView), m_explanation(new QPlainTextEdit) {
    m_stale->setObjectName("boardNotice");
    m_practice->setIconText(Tr::tr("Practise"));
    m_explanation->setObjectName("explanation");
    m_explanation->setAccessibleName(Tr::tr("Why the square has its goal"));
    m_explanation->setPlaceholderText(Tr::tr("Click a square to see why it has its goal."));
    m_explanation->setReadOnly(true);
    m_explanation->setTabChangesFocus(true);
    m_explanation->setFixedHeight(4 * fontMetrics().lineSpacing() + margin);

    for (QAction* action : viewActions()) {
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, [this] { select(m_view->marks().selected); });
    }
    QWidget* bar = wrappingRow({m_seed, nullptr, toolButton(m_practice, Qt::ToolButtonTextBesideIcon)});
    QBoxLayout* layout = down({bar, m_stale, m_view, m_explanation});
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
    m_practice->setEnabled(board.value.has_value());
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
    m_view->setMarks({m_difficulty->isChecked(), m_clashes->isChecked(), m_totals->isChecked(), square});
    if (square < 0 || square >= board.squares.size())
        return m_explanation->setPlainText(summary());
    QStringList lines = board.squares[square].explanation;
    lines.first() = Tr::tr("Square %1: %2").arg(square + 1).arg(lines.first());
    for (const bingo::Clash& clash : board.clashes) {
        if (clash.first == square || clash.second == square)
            lines << Tr::tr("It shares the type \"%1\" with \"%2\" on its line.")
                         .arg(clash.type, board.squares[clash.first + clash.second - square].text);
    }
    m_explanation->setPlainText(lines.join(u'\n'));
}

/// Empty where the list has no numbers, so that the hint shows.
QString BoardPane::summary() const {
    const bingo::Board& board = m_view->board();
    if (board.lineTotals.isEmpty() && board.measure.isEmpty())
        return {};
    if (board.lineTotals.isEmpty())
        return Tr::tr("No line totals: a goal on this board has no number in the column %1.")
                   .arg(bingo::quoted(board.measure)) +
               u'\n' + m_explanation->placeholderText();

    const auto [shortest, longest] = std::ranges::minmax(board.lineTotals);
    QStringList lines{Tr::tr("%1 on a line: from %2 to %3, a gap of %4.")
                          .arg(board.measure, numberText(shortest), numberText(longest), numberText(board.lineGap()))};
    if (!board.clashes.isEmpty())
        lines << Tr::tr("Twice on a line: %1.").arg(board.clashingTypes().join(", "));
    return (lines << m_explanation->placeholderText()).join(u'\n');
}

} // namespace chancery::ui
