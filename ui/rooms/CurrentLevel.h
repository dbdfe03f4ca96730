#pragma once

#include "core/rooms/Level.h"
#include "ui/documents/Document.h"

namespace chancery::ui {

/// Whether the two would give the same search.
bool isSameRoom(const rooms::Level& first, const rooms::Level& second);

/// The level of the open set that every part of the tab shows. Undo goes to the level that it changes.
class CurrentLevel : public QObject {
    Q_OBJECT

public:
    CurrentLevel(Document<rooms::LevelSet>& document, qsizetype index);

    const rooms::Level& operator*() const { return m_levels[m_index]; }
    const rooms::Level* operator->() const { return &m_levels[m_index]; }
    const rooms::Level& value() const { return **this; }
    qsizetype index() const { return m_index; }
    Document<rooms::LevelSet>& document() const { return m_document; }

    /// Sends every signal, so that views which have just been made show the level.
    void announce();
    void select(qsizetype index);
    void edit(const QString& label, const std::function<void(rooms::Level&)>& change, const QString& mergeKey = {});
    void endMerging() { m_document.endMerging(); }
    /// Adds a level after this one, and goes to it.
    void add(const QString& label, const rooms::Level& level);

signals:
    /// Before `changed`, when it is another level.
    void switched();
    void changed();
    /// After `changed`, when the squares, links or search settings differ.
    void roomChanged();

private:
    void follow();

    Document<rooms::LevelSet>& m_document;
    QList<rooms::Level> m_levels; ///< As last seen, and never empty.
    qsizetype m_index = 0;
};

} // namespace chancery::ui
