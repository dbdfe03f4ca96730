#include "ui/rooms/set/MonsterList.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/rooms/CurrentLevel.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace chancery::ui {

MonsterList::MonsterList(CurrentLevel& level)
    : m_level(level), m_list(new QListWidget),
      m_earlier(makeCommand(this, "monsterEarlier", Tr::tr("Move Earlier"), "up", "", [this] { shift(-1); })),
      m_later(makeCommand(this, "monsterLater", Tr::tr("Move Later"), "down", "", [this] { shift(1); })) {
    m_list->setObjectName("monsterList");
    m_list->setAccessibleName(Tr::tr("Monsters' order"));
    m_list->setToolTip(Tr::tr("Under MS rules only the ticked monsters move, in this order."));
    setLayout(
        down({pane(across({heading(Tr::tr("Monsters' order")), nullptr, toolButton(m_earlier), toolButton(m_later)})),
              m_list}));

    connect(m_list, &QListWidget::currentRowChanged, this, &MonsterList::followChoice);
    connect(m_list, &QListWidget::itemChanged, this, &MonsterList::setMoving);
    connect(&level, &CurrentLevel::changed, this, &MonsterList::showLevel);
}

void MonsterList::showLevel() {
    const rooms::Level& level = *m_level;
    m_squares = level.monsters;
    for (const QPoint square : rooms::squaresIn(level.bounds())) {
        if (isMonster(level.at(square).top) && !level.monsters.contains(square))
            m_squares << square;
    }
    if (level.origin.format == u"c2m") // There they all move, in reading order.
        m_squares.clear();
    setVisible(!m_squares.isEmpty());

    // The items are kept, since one of them may be telling of its tick just now.
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > m_squares.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < m_squares.size(); ++row) {
        const QPoint square = m_squares[row];
        const bool moves = row < level.monsters.size();
        const QString name = level.bounds().contains(square) ? tileName(level.at(square).top) : QString();
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(
            QString("%1  %2  %3").arg(moves ? QString::number(row + 1) : "–", name, rooms::squareText(square)));
        item->setCheckState(moves ? Qt::Checked : Qt::Unchecked);
    }
    updateButtons();
}

void MonsterList::updateButtons() {
    const int row = m_list->currentRow();
    m_earlier->setEnabled(row > 0 && row < m_level->monsters.size());
    m_later->setEnabled(row >= 0 && row + 1 < m_level->monsters.size());
}

void MonsterList::followChoice() {
    updateButtons();
    if (const int row = m_list->currentRow(); row >= 0)
        emit pointedAt(m_squares[row]);
}

void MonsterList::setMoving(const QListWidgetItem* item) {
    const int row = m_list->row(item);
    const QPoint square = m_squares[row];
    m_level.edit(Tr::tr("Change Monsters' Order"), [row, square](rooms::Level& edited) {
        if (row < edited.monsters.size())
            edited.monsters.remove(row);
        else
            edited.monsters << square;
    });
}

void MonsterList::shift(int rows) {
    const int row = m_list->currentRow();
    m_level.edit(Tr::tr("Change Monsters' Order"),
                 [row, rows](rooms::Level& edited) { edited.monsters.move(row, row + rows); });
    m_list->setCurrentRow(row + rows);
}

} // namespace chancery::ui
