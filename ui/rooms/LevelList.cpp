#include "ui/rooms/LevelList.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "ui/common/Controls.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/Thumbnails.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace chancery::ui {

LevelList::LevelList(CurrentLevel& level) {
    const auto levelAt = [&level](int row) { return level.document()->levels.value(row); };
    auto* list = new Thumbnails(
        {[levelAt](int row) { return QString::number(row + 1) + "  " + levelAt(row).title.simplified(); },
         [levelAt](int row) { return std::pair(levelAt(row), QRect()); }},
        44);
    list->setObjectName("levelList");
    list->setAccessibleName(Tr::tr("Levels"));
    list->setSpacing(1);
    connect(list, &Thumbnails::chosen, &level, &CurrentLevel::select);

    QBoxLayout* top = across({heading(Tr::tr("Levels")), nullptr});
    top->setSpacing(1);
    const auto add = [&](const char* name, const QString& text, const char* icon, const char* keys,
                         const std::function<void()>& act) {
        QAction* action = makeCommand(this, name, text, icon, keys, act);
        addAction(action);
        top->addWidget(toolButton(action));
        return action;
    };
    const auto rearrange = [&level](const QString& label, std::optional<int> shift) {
        const qsizetype index = level.index();
        level.document().edit(label, [&](rooms::LevelSet& set) {
            if (shift)
                set.levels.move(index, index + *shift);
            else
                set.levels.remove(index);
            rooms::renumber(set);
        });
        level.select(index + shift.value_or(0));
    };
    add("addLevel", Tr::tr("Add Level"), "add", "Ctrl+Shift+N",
        [&level] { level.add(Tr::tr("Add Level"), rooms::newLevel()); });
    add("duplicateLevel", Tr::tr("Duplicate Level"), "duplicate", "Ctrl+D",
        [&level] { level.add(Tr::tr("Duplicate Level"), rooms::Level(*level)); });
    QAction* earlier = add("moveLevelUp", Tr::tr("Move Level Up"), "up", "Ctrl+Shift+Up",
                           [rearrange] { rearrange(Tr::tr("Move Level"), -1); });
    QAction* later = add("moveLevelDown", Tr::tr("Move Level Down"), "down", "Ctrl+Shift+Down",
                         [rearrange] { rearrange(Tr::tr("Move Level"), 1); });
    QAction* removal = add("deleteLevel", Tr::tr("Delete Level"), "delete", "",
                           [rearrange] { rearrange(Tr::tr("Delete Level"), std::nullopt); });
    addAction(makeCommand(this, "previousLevel", Tr::tr("Previous Level"), {}, "[",
                          [&level] { level.select(level.index() - 1); }));
    addAction(
        makeCommand(this, "nextLevel", Tr::tr("Next Level"), {}, "]", [&level] { level.select(level.index() + 1); }));
    setLayout(down({pane(top), list}));

    connect(&level, &CurrentLevel::changed, this, [=, &level] {
        const qsizetype count = level.document()->levels.size();
        list->refresh(count);
        list->setCurrentRow(level.index());
        earlier->setEnabled(level.index() > 0);
        later->setEnabled(level.index() + 1 < count);
        removal->setEnabled(count > 1);
    });
}

} // namespace chancery::ui
