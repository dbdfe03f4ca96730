#pragma once

#include "core/worlds/World.h"

#include <QHash>

namespace chancery::worlds {

/// What a parser game needs so that its player can name each thing and door, with any keyboard.
class TypedNames {
public:
    enum class Parser {
        QuestJs, ///< Reads any letter, and prefers a thing whose whole name was typed.
        Inform,  ///< Reads Latin letters, nine to a word, and takes any of a name's words for that name.
    };
    /// Things of one name are told apart by this too.
    enum class Kind { Item, Npc, Door };
    struct Name {
        QString shown;     ///< With the words to type in brackets, where they cannot be guessed: "волк (volk)".
        QString hint;      ///< Those brackets, after a space; mostly empty.
        QStringList words; ///< Of a-z and 0-9. Together they mean no thing of another name.
        int uses = 0;
    };

    TypedNames(const World& world, Parser parser);

    Name of(const QString& name, Kind kind) const { return m_names.value({name, static_cast<int>(kind)}); }
    bool hasRepeats() const;

private:
    using Key = std::pair<QString, int>;

    void add(const QString& name, Kind kind);
    void numberLookalikes(Parser parser);

    bool m_needsLatin; ///< The parser reads no other letters, or the player's keyboard will have none.
    QList<Key> m_order;
    QHash<Key, Name> m_names;
};

} // namespace chancery::worlds
