#pragma once

#include "core/bingo/Board.h"
#include "ui/common/Canvas.h"
#include "ui/render/bingo/BoardPainter.h"

class QPlainTextEdit;

namespace chancery::ui {

class Notice;
class OpenDocument;
class SeedField;

/// A board whose squares are chosen by a click or the arrow keys.
class BoardView : public Canvas {
    Q_OBJECT

public:
    BoardView();

    const bingo::Board& board() const { return m_board; }
    const render::BoardMarks& marks() const { return m_marks; }
    void setBoard(const bingo::Board& board);
    void setMarks(const render::BoardMarks& marks);
    void setStale(bool isStale);
    /// A plain colour round the squares, or an invalid one for the usual.
    void setGround(const QColor& colour);

signals:
    void squareChosen(int square);
    /// By a click or Enter.
    void squareActivated(int square);

protected:
    void paintContent(QPainter& painter, const QRectF& visible) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followExtent();

    bingo::Board m_board;
    render::BoardMarks m_marks;
    QRectF m_extent;
    QColor m_ground;
    bool m_isStale = false;
};

/// The seed, the board that it gives, and why the chosen square has its goal.
class BoardPane : public QWidget {
    Q_OBJECT

public:
    BoardPane();

    SeedField& seedField() const { return *m_seed; }
    const BoardView& view() const { return *m_view; }
    QAction* practiceAction() const { return m_practice; }
    QList<QAction*> viewActions() const { return {m_difficulty, m_clashes, m_totals}; }

    /// After a failure the last board stays, marked stale. `showFault` leads to the cause.
    void showDeal(const Result<bingo::Board>& board, const std::function<void()>& showFault);
    void rememberIn(OpenDocument& document) const;
    /// Selects the square that has this goal, or none.
    void followGoal(int row);

signals:
    void goalChosen(int row);

private:
    void select(int square);
    QString summary() const;

    SeedField* m_seed;
    QAction* m_difficulty;
    QAction* m_clashes;
    QAction* m_totals;
    QAction* m_practice;
    Notice* m_stale;
    BoardView* m_view;
    QPlainTextEdit* m_explanation;
};

} // namespace chancery::ui
