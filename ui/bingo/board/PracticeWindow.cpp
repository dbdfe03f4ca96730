#include "ui/bingo/board/PracticeWindow.h"

#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "ui/bingo/board/BoardPane.h"
#include "ui/bingo/views/BarChart.h"
#include "ui/common/Forms.h"
#include "ui/common/WrappingRow.h"
#include "ui/render/Picture.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace chancery::ui {

PracticeWindow::PracticeWindow(QWidget* parent, ListDocument& document, const bingo::Board& board)
    : QWidget(parent, Qt::Window), m_document(document), m_dealtFrom(document.value()), m_board(new BoardView),
      m_clock(plainLabel()), m_state(note()), m_background(new QComboBox),
      m_start(makeAction(this, "practiceStart", Tr::tr("Start"), {}, QKeySequence("P"))),
      m_write(makeAction(this, "practiceWrite", Tr::tr("Write Times to the List…"))) {
    setObjectName("practice");
    setWindowTitle(Tr::tr("Practice: Seed %1").arg(excerpt(board.seed)));
    setAttribute(Qt::WA_DeleteOnClose);
    m_board->setObjectName("practiceBoard");
    m_board->setBoard(board);
    m_clock->setObjectName("practiceClock");
    m_clock->setAlignment(Qt::AlignCenter);
    m_clock->setFont(render::pixelFont(2 * fontMetrics().height(), QFont::DemiBold));
    m_background->setObjectName("practiceBackground");
    m_background->addItem(Tr::tr("Window"), QColor());
    m_background->addItem(Tr::tr("Green"), QColor(Qt::green));
    m_background->addItem(Tr::tr("Magenta"), QColor(Qt::magenta));
    m_background->addItem(Tr::tr("Black"), QColor(Qt::black));

    QAction* again = makeCommand(this, "practiceReset", Tr::tr("Reset"), {}, "", [this] { reset(); });
    QAction* bare = makeCommand(this, "practiceBare", Tr::tr("Hide Controls"), {}, "H",
                                [this] { m_controls->setVisible(m_controls->isHidden()); });
    addActions({m_start, bare});
    QBoxLayout* controls = down({wrappingRow({primaryButton(m_start), plainButton(again), plainButton(m_write), nullptr,
                                              labelFor(Tr::tr("&Background"), m_background), m_background}),
                                 m_state});
    controls->setContentsMargins(margin, gap, margin, gap);
    m_controls = pane(controls);
    QBoxLayout* layout = down({m_clock, m_board, m_controls});
    layout->setSpacing(0);
    layout->setStretchFactor(m_board, 1);
    setLayout(layout);
    resize(620, 700);
    m_board->setFocus();

    m_tick.setInterval(std::chrono::milliseconds(200));
    connect(&m_tick, &QTimer::timeout, this, &PracticeWindow::showClock);
    connect(m_start, &QAction::triggered, this, &PracticeWindow::toggleClock);
    connect(m_write, &QAction::triggered, this, &PracticeWindow::writeTimes);
    connect(m_board, &BoardView::squareChosen, this, &PracticeWindow::select);
    connect(m_board, &BoardView::squareActivated, this, &PracticeWindow::toggleSquare);
    connect(m_background, &QComboBox::currentIndexChanged, this, &PracticeWindow::showBackground);
    showRun();
}

bingo::PracticeRun::Time PracticeWindow::elapsed() const {
    return m_beforePause + bingo::PracticeRun::Time(m_running.isValid() ? m_running.elapsed() : 0);
}

void PracticeWindow::toggleClock() {
    if (m_running.isValid()) {
        m_beforePause = elapsed();
        m_running.invalidate();
        m_tick.stop();
    } else {
        m_running.start();
        m_tick.start();
    }
    showRun();
}

void PracticeWindow::toggleSquare(int square) {
    if (m_board->board().geometry.isFree(square))
        return;
    m_run.toggle(square, elapsed());
    showRun();
}

void PracticeWindow::select(int square) {
    render::BoardMarks marks = m_board->marks();
    marks.selected = square;
    m_board->setMarks(marks);
}

void PracticeWindow::reset() {
    m_run = {};
    m_beforePause = {};
    m_running.invalidate();
    m_tick.stop();
    showRun();
}

bool PracticeWindow::confirmTimes(const QList<bingo::GoalTime>& times) {
    QList<Bar> rows;
    for (const bingo::GoalTime& time : times)
        rows.append({{time.name, bingo::writtenTime(m_document.value(), time.name), numberText(time.minutes)}});
    auto* preview = new BarChart("timesPreview", {Tr::tr("Goal"), Tr::tr("Before"), Tr::tr("Now")});
    preview->setBars(rows);

    OptionsDialog dialog(this, Tr::tr("Write Practice Times"));
    dialog.form()->addRow(preview);
    return dialog.ask(Tr::tr("These minutes go into the column %1.").arg(bingo::timesColumn(m_document.value())),
                      Tr::tr("Write"));
}

void PracticeWindow::writeTimes() {
    const QList<bingo::GoalTime> times = m_run.goalTimes(m_dealtFrom, m_board->board());
    if (!confirmTimes(times))
        return;

    QStringList unknown;
    m_document.edit(Tr::tr("Write Practice Times"),
                    [&](bingo::GoalList& list) { unknown = bingo::writeTimes(list, times); });

    QString text =
        Tr::tr("%n time(s) written to the column %1.", nullptr, static_cast<int>(times.size() - unknown.size()))
            .arg(bingo::timesColumn(m_document.value()));
    if (!unknown.isEmpty())
        text += u' ' + Tr::tr("The list no longer has: %1.").arg(excerpt(unknown.join(", "), 200));
    m_state->setText(text);
}

void PracticeWindow::showBackground() {
    const auto colour = m_background->currentData().value<QColor>();
    QPalette colours;
    if (colour.isValid()) {
        colours.setColor(QPalette::Window, colour);
        colours.setColor(QPalette::WindowText, colour == Qt::black ? Qt::white : Qt::black);
    }
    m_clock->setPalette(colours);
    m_clock->setAutoFillBackground(colour.isValid());
    m_board->setGround(colour);
}

void PracticeWindow::showRun() {
    render::BoardMarks marks{.selected = m_board->marks().selected};
    for (int square = 0; square < m_board->board().squares.size(); ++square) {
        if (const std::optional<bingo::PracticeRun::Time> time = m_run.timeOf(square))
            marks.done.insert(square, bingo::clockText(*time));
    }
    m_board->setMarks(marks);

    m_start->setText(m_running.isValid() ? Tr::tr("Pause") : Tr::tr("Start"));
    m_write->setEnabled(!m_run.goalTimes(m_dealtFrom, m_board->board()).isEmpty() && !m_dealtFrom.script);
    m_state->setText(Tr::tr("Lines complete: %1. Click a square or press Enter to mark it. P pauses, and H hides or "
                            "shows these controls.")
                         .arg(m_run.completeLines(m_board->board().geometry)));
    showClock();
}

void PracticeWindow::showClock() {
    m_clock->setText(bingo::clockText(elapsed()));
}

} // namespace chancery::ui
