#include "ui/rooms/CurrentLevel.h"

#include "core/rooms/Editing.h"

#include <algorithm>

namespace chancery::ui {

bool isSameRoom(const rooms::Level& first, const rooms::Level& second) {
    rooms::SearchSettings search = first.search;
    search.locked = second.search.locked; // Only the designer heeds these.
    return first.size == second.size && first.cells == second.cells && first.trapWires == second.trapWires &&
           first.chips == second.chips && search == second.search;
}

CurrentLevel::CurrentLevel(Document<rooms::LevelSet>& document, qsizetype index)
    : m_document(document), m_levels(document->levels), m_index(index) {
    if (m_levels.isEmpty())
        m_levels << rooms::newLevel();
    connect(&document, &DocumentBase::changed, this, &CurrentLevel::follow);
}

void CurrentLevel::announce() {
    emit switched();
    emit changed();
    emit roomChanged();
}

void CurrentLevel::follow() {
    const QList<rooms::Level>& levels = m_document->levels;
    if (levels.isEmpty())
        return;

    const qsizetype firstChanged = std::ranges::mismatch(levels, std::as_const(m_levels)).in1 - levels.begin();
    const qsizetype index = levels == m_levels ? m_index : std::min(firstChanged, levels.size() - 1);
    const bool isOther = index != m_index || levels.size() != m_levels.size();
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
    announce();
}

void CurrentLevel::edit(const QString& label, const std::function<void(rooms::Level&)>& change,
                        const QString& mergeKey) {
    const auto changeSet = [&](rooms::LevelSet& set) {
        set.levels = m_levels; // A set without levels gets the blank one that stood in.
        change(set.levels[m_index]);
    };
    m_document.edit(label, changeSet, mergeKey);
}

void CurrentLevel::add(const QString& label, const rooms::Level& level) {
    const qsizetype index = std::min(m_index + 1, m_document->levels.size());
    m_document.edit(label, [&](rooms::LevelSet& set) { rooms::insertLevel(set, index, level); });
    select(index);
}

} // namespace chancery::ui
