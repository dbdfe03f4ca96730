#include "ui/rooms/set/LevelList.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "ui/common/Controls.h"
#include "ui/common/WrappingRow.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/Thumbnails.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace chancery::ui {

LevelList::LevelList(CurrentLevel& level)
    : m_level(level),
      m_list(new Thumbnails({[this](int row) { return captionOf(row); },
                             [&level](int row) { return std::pair(level.document()->levels.value(row), QRect()); }},
                            44)),
      m_buttons(across()) {
    m_list->setObjectName("levelList");
    m_list->setAccessibleName(Tr::tr("Levels"));
    m_list->setSpacing(1);
    m_buttons->setSpacing(1);

    addButton("addLevel", Tr::tr("Add Level"), "add", "Ctrl+Shift+N",
              [&level] { level.add(Tr::tr("Add Level"), rooms::newLevel()); });
    addButton("duplicateLevel", Tr::tr("Duplicate Level"), "duplicate", "Ctrl+D",
              [&level] { level.add(Tr::tr("Duplicate Level"), rooms::Level(*level)); });
    m_moveUp = addButton("moveLevelUp", Tr::tr("Move Level Up"), "up", "Ctrl+Shift+Up", [this] { moveLevel(-1); });
    m_moveDown =
        addButton("moveLevelDown", Tr::tr("Move Level Down"), "down", "Ctrl+Shift+Down", [this] { moveLevel(1); });
    m_delete = addButton("deleteLevel", Tr::tr("Delete Level"), "delete", "", [this] { deleteLevel(); });
    addAction(makeCommand(this, "previousLevel", Tr::tr("Previous Level"), {}, "[",
                          [&level] { level.select(level.index() - 1); }));
    addAction(
        makeCommand(this, "nextLevel", Tr::tr("Next Level"), {}, "]", [&level] { level.select(level.index() + 1); }));
    setLayout(down({wrappingRow({heading(Tr::tr("Levels")), nullptr, pane(m_buttons)}), m_list}));

    connect(m_list, &Thumbnails::chosen, &level, &CurrentLevel::select);
    connect(&level, &CurrentLevel::changed, this, &LevelList::followLevel);
}

QAction* LevelList::addButton(const char* name, const QString& text, const char* iconName, const char* keys,
                              const std::function<void()>& act) {
    QAction* action = makeCommand(this, name, text, iconName, keys, act);
    addAction(action);
    m_buttons->addWidget(toolButton(action));
    return action;
}

QString LevelList::captionOf(int row) const {
    const rooms::Level level = m_level.document()->levels.value(row);
    const QString number = QString::number(row + 1);
    const QString title = level.title.simplified();
    const bool isUntitled = title.isEmpty() || title == number; // As in many sokoban collections.
    const QString caption = isUntitled ? Tr::tr("Level %1").arg(number) : number + "  " + title;
    return level.hasFreshSolution() ? caption + "  ✓" : caption;
}

void LevelList::moveLevel(int shift) {
    const qsizetype index = m_level.index();
    m_level.document().edit(Tr::tr("Move Level"), [&](rooms::LevelSet& set) {
        set.levels.move(index, index + shift);
        rooms::renumber(set);
    });
    m_level.select(index + shift);
}

void LevelList::deleteLevel() {
    const qsizetype index = m_level.index();
    m_level.document().edit(Tr::tr("Delete Level"), [index](rooms::LevelSet& set) {
        set.levels.remove(index);
        rooms::renumber(set);
    });
    m_level.select(index);
}

void LevelList::followLevel() {
    const qsizetype count = m_level.document()->levels.size();
    m_list->refresh(count);
    m_list->setCurrentRow(m_level.index());
    m_moveUp->setEnabled(m_level.index() > 0);
    m_moveDown->setEnabled(m_level.index() + 1 < count);
    m_delete->setEnabled(count > 1);
}

} // namespace chancery::ui
