#include "ui/rooms/CurrentLevel.h"

#include "core/rooms/Editing.h"

#include <algorithm>

namespace chancery::ui {

bool isSameRoom(const rooms::Level& first, const rooms::Level& second) {
    return first.size == second.size && first.cells == second.cells && first.trapWires == second.trapWires &&
           first.search == second.search;
}

CurrentLevel::CurrentLevel(Document<rooms::LevelSet>& document) : m_document(document), m_levels{rooms::newLevel()} {
    connect(&document, &DocumentBase::replaced, this, [this] { m_isReplaced = true; });
    connect(&document, &DocumentBase::changed, this, &CurrentLevel::follow);
}

void CurrentLevel::follow() {
    const QList<rooms::Level>& levels = m_document->levels;
    if (levels.isEmpty())
        return;
    const qsizetype firstChanged = std::ranges::mismatch(levels, std::as_const(m_levels)).in1 - levels.begin();
    const bool isReplaced = std::exchange(m_isReplaced, false);
    const qsizetype index = isReplaced ? 0 : levels == m_levels ? m_index : std::min(firstChanged, levels.size() - 1);
    const bool isOther = isReplaced || index != m_index || levels.size() != m_levels.size();
    const bool isOtherRoom = isOther || !isSameRoom(**this, levels[index]);
    m_levels = levels;
    m_index = index;
    if (isOther)
        emit switched();
    emit changed();
    if (isOtherRoom)
        emit roomChanged();
}

void CurrentLevel::select(qsizetype index) {
    if (index < 0 || index >= m_levels.size() || index == m_index)
        return;
    m_index = index;
    m_document.endMerging();
    emit switched();
    emit changed();
    emit roomChanged();
}

void CurrentLevel::edit(const QString& label, const std::function<void(rooms::Level&)>& change,
                        const QString& mergeKey) {
    m_document.edit(
        label, [&](rooms::LevelSet& set) { change(set.levels[m_index]); }, mergeKey);
}

void CurrentLevel::add(const QString& label, const rooms::Level& level) {
    const qsizetype index = m_index + 1;
    m_document.edit(label, [&](rooms::LevelSet& set) { rooms::insertLevel(set, index, level); });
    select(index);
}

} // namespace chancery::ui
