#include "ui/rooms/play/Scrubber.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/Commands.h"
#include "ui/rooms/play/Attempt.h"

#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace chancery::ui {
namespace {

QString besideBest(const QString& count, int best) {
    return Tr::tr("%1, best %2").arg(count).arg(best);
}

QString movesText(int count) {
    return Tr::tr("%n move(s)", nullptr, count);
}

/// Wide enough for three digits, so that the slider keeps still.
QLabel* counter(const char* name, const QString& widest) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(besideBest(widest, 100)));
    return label;
}

} // namespace

Scrubber::Scrubber()
    : m_slider(new QSlider(Qt::Horizontal)), m_length(counter("pushCount", lengthText(100, rooms::Metric::Pushes))),
      m_moveCount(counter("moveCount", movesText(100))),
      m_run(makeAction(this, "runMoves", Tr::tr("Run the Moves"), "play", QKeySequence("/"))) {
    m_slider->setObjectName("scrubber");
    m_slider->setAccessibleName(Tr::tr("Move"));
    m_run->setCheckable(true);
    m_pace.setInterval(130);
    m_hurry.setInterval(25);

    QAction* first =
        describedAction(this, {"restart", Tr::tr("Restart"), "Home", {}, "rooms-restart"}, &Scrubber::restart);
    QAction* back = describedAction(this, {"stepBack", Tr::tr("Step Back"), ",", {}, "back"}, &Scrubber::stepBack);
    QAction* forward =
        describedAction(this, {"stepForward", Tr::tr("Step Forward"), ".", {}, "forward"}, &Scrubber::stepForward);
    addActions({first, back, m_run, forward});
    setLayout(new WrappingRow({toolButton(first), toolButton(back), toolButton(m_run), toolButton(forward), m_slider,
                               m_length, m_moveCount}));

    connect(m_run, &QAction::toggled, this, &Scrubber::setRunning);
    connect(&m_pace, &QTimer::timeout, this, &Scrubber::runOneStep);
    connect(&m_hurry, &QTimer::timeout, this, &Scrubber::runOneStep);
    connect(m_slider, &QSlider::valueChanged, this, &Scrubber::stepChanged);
}

int Scrubber::step() const {
    return m_slider->value();
}

void Scrubber::setMoves(int count, int step) {
    m_run->setChecked(false);
    m_hurry.stop();

    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, count);
    m_slider->setValue(step);
    m_slider->setEnabled(count > 0);
    for (QAction* action : actions())
        action->setEnabled(count > 0);
}

void Scrubber::restart() {
    catchUp();
    m_slider->setValue(0);
}

void Scrubber::stepBack() {
    catchUp();
    m_slider->setValue(step() - 1);
}

void Scrubber::stepForward() {
    catchUp();
    m_slider->setValue(step() + 1);
}

void Scrubber::hurry() {
    m_hurry.start();
}

void Scrubber::catchUp() {
    if (!m_hurry.isActive())
        return;
    m_hurry.stop();
    m_slider->setValue(m_slider->maximum());
}

void Scrubber::setRunning(bool runs) {
    m_run->setIcon(icon(runs ? "pause" : "play"));
    if (!runs)
        return m_pace.stop();

    if (step() == m_slider->maximum())
        m_slider->setValue(0);
    m_pace.start();
}

void Scrubber::runOneStep() {
    m_slider->setValue(step() + 1);
    if (step() < m_slider->maximum())
        return;
    m_run->setChecked(false);
    m_hurry.stop();
}

void Scrubber::showCounts(const Attempt* attempt) {
    if (!attempt) {
        m_length->clear();
        m_moveCount->clear();
        return;
    }

    const rooms::Metric metric = attempt->metric();
    QString length = lengthText(attempt->moves.cost(metric, step()), metric);
    QString moves = movesText(step());
    if (attempt->best) {
        length = besideBest(length, attempt->best->cost(metric));
        moves = besideBest(moves, attempt->best->size());
    }
    m_length->setText(length);
    m_moveCount->setText(moves);
}

} // namespace chancery::ui
