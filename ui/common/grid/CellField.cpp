#include "ui/common/grid/CellField.h"

#include "ui/common/Controls.h"

#include <QKeyEvent>
#include <QListWidget>

namespace chancery::ui {
namespace {

/// Words such as `{table:Loot}` are offered wherever a brace is open, and replace only what follows it.
bool areDirectives(const QStringList& words) {
    return !words.isEmpty() && std::ranges::all_of(words, [](const QString& word) { return word.startsWith(u'{'); });
}

/// The position of the brace that is open at the cursor, or -1.
qsizetype openBrace(const QLineEdit& field) {
    const QString before = field.text().left(field.cursorPosition());
    const qsizetype brace = before.lastIndexOf(u'{');
    return brace > before.lastIndexOf(u'}') ? brace : -1;
}

void insertDirective(QLineEdit& field, const QString& word) {
    const qsizetype brace = openBrace(field);
    if (brace < 0)
        return;

    const int cursor = field.cursorPosition();
    const bool isClosed = word.endsWith(u'}') && field.text().mid(cursor).startsWith(u'}');
    field.setSelection(static_cast<int>(brace), cursor - static_cast<int>(brace) + (isClosed ? 1 : 0));
    field.insert(word);
}

} // namespace

std::optional<CellMove> cellMoveOf(const QKeyEvent& key) {
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;

    const bool isShifted = key.modifiers().testFlag(Qt::ShiftModifier);
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return isShifted ? CellMove::ShiftEnter : CellMove::Enter;
    case Qt::Key_Tab:
        return isShifted ? CellMove::ShiftTab : CellMove::Tab;
    case Qt::Key_Backtab:
        return CellMove::ShiftTab;
    case Qt::Key_Up:
        return CellMove::Up;
    case Qt::Key_Down:
        return CellMove::Down;
    default:
        return std::nullopt;
    }
}

CellField::CellField(QStringList words, Completes completes, QWidget* parent)
    : QLineEdit(parent), m_words(std::move(words)), m_completes(completes) {
    setFrame(false);
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::textEdited, this, &CellField::suggest);
}

CellField::~CellField() {
    if (m_suggestions)
        m_suggestions->deleteLater();
}

void CellField::start(const QString& text) {
    if (!std::exchange(m_hasStarted, true))
        setText(QString(text).replace(u'\n', lineBreakSign));
}

QString CellField::cellText() const {
    return text().replace(lineBreakSign, u'\n');
}

bool CellField::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent*>(event)))
        return true;
    if (event->type() == QEvent::Hide || event->type() == QEvent::Move)
        hideSuggestions();
    return QLineEdit::event(event);
}

bool CellField::handleKey(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape) {
        emit cancelled();
        return true;
    }

    const std::optional<CellMove> move = cellMoveOf(key);
    if (!move)
        return false;

    if (isSuggesting() && (move == CellMove::Down || move == CellMove::Up)) {
        const int row = m_suggestions->currentRow() + (move == CellMove::Down ? 1 : -1);
        m_suggestions->setCurrentRow(std::clamp(row, -1, m_suggestions->count() - 1));
        return true;
    }

    const bool typesOn = isSuggesting() && m_suggestions->currentItem() && areDirectives(m_words);
    takeSuggestion();
    if (!typesOn)
        emit finished(*move);
    return true;
}

qsizetype CellField::completedFrom() const {
    return m_completes == Completes::LastItem ? text().lastIndexOf(u',') + 1 : 0;
}

void CellField::suggest() {
    constexpr qsizetype mostSuggested = 8;
    if (areDirectives(m_words)) {
        const qsizetype brace = openBrace(*this);
        const QStringList fitting = m_words.filter(text().left(cursorPosition()).mid(brace + 1), Qt::CaseInsensitive);
        return brace < 0 || fitting.isEmpty() ? hideSuggestions() : showSuggestions(fitting.mid(0, mostSuggested));
    }

    const QString typed = text().mid(completedFrom()).trimmed();
    QStringList matches = m_words.filter(typed, Qt::CaseInsensitive);
    std::stable_partition(matches.begin(), matches.end(),
                          [&typed](const QString& word) { return word.startsWith(typed, Qt::CaseInsensitive); });

    if (typed.isEmpty() || matches.isEmpty() || matches == QStringList{typed})
        hideSuggestions();
    else
        showSuggestions(matches.mid(0, mostSuggested));
}

void CellField::showSuggestions(const QStringList& matches) {
    if (!m_suggestions) {
        m_suggestions = new QListWidget(window());
        m_suggestions->setObjectName("suggestions");
        m_suggestions->setFocusPolicy(Qt::NoFocus);
        m_suggestions->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_suggestions->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(m_suggestions, &QListWidget::itemClicked, this, &CellField::takeSuggestion);
    }
    m_suggestions->clear();
    m_suggestions->addItems(matches);

    const int frame = 2 * m_suggestions->frameWidth();
    QRect place(mapTo(window(), QPoint(0, height())),
                QSize(std::max(width(), m_suggestions->sizeHintForColumn(0) + frame),
                      m_suggestions->count() * m_suggestions->sizeHintForRow(0) + frame));
    if (place.bottom() > window()->height())
        place.moveBottom(place.top() - height() - 1);
    m_suggestions->setGeometry(place);
    m_suggestions->show();
    m_suggestions->raise();
}

void CellField::hideSuggestions() {
    if (m_suggestions)
        m_suggestions->hide();
}

bool CellField::isSuggesting() const {
    return m_suggestions && m_suggestions->isVisible();
}

void CellField::takeSuggestion() {
    if (!isSuggesting() || !m_suggestions->currentItem())
        return;

    const QString earlier = text().left(completedFrom());
    const QString word = m_suggestions->currentItem()->text();
    if (areDirectives(m_words))
        insertDirective(*this, word);
    else
        setText(earlier.isEmpty() ? word : earlier + u' ' + word);
    setModified(true);
    hideSuggestions();
}

} // namespace chancery::ui
