#include "core/worlds/exports/TypedNames.h"

#include "core/worlds/exports/Escaping.h"

#include <QSet>

namespace chancery::worlds {
namespace {

using Parser = TypedNames::Parser;

bool canBeGuessed(const QString& name, bool needsLatin) {
    const auto isForeign = [](QChar c) { return c.isLetter() && c.unicode() > 0xFF; };
    if (needsLatin && std::ranges::any_of(name, isForeign))
        return false;
    return std::ranges::any_of(name, [](QChar c) { return c.isLetterOrNumber(); });
}

/// What the parser makes of the words.
QSet<QString> readingOf(const QStringList& words, Parser parser) {
    constexpr qsizetype informWordLength = 9;
    if (parser == Parser::QuestJs)
        return {words.join(u' ')};

    QSet<QString> reading;
    for (const QString& word : words)
        reading << word.left(informWordLength);
    return reading;
}

} // namespace

TypedNames::TypedNames(const World& world, Parser parser)
    : m_needsLatin(parser == Parser::Inform || world.language == text::Language::English) {
    for (const Room& room : world.rooms) {
        for (const Thing& item : room.items)
            add(item.name, Kind::Item);
        for (const Thing& npc : room.npcs)
            add(npc.name, Kind::Npc);
    }
    for (const Lock& lock : world.locks)
        add(lock.door, Kind::Door);

    numberLookalikes(parser);
    for (auto each = m_names.begin(); each != m_names.end(); ++each) {
        const QString& written = each.key().first;
        if (!canBeGuessed(written, m_needsLatin) || each->words != wordsOf(written))
            each->hint = " (" + each->words.join(u' ') + u')';
        each->shown = written + each->hint;
    }
}

bool TypedNames::hasRepeats() const {
    return std::any_of(m_names.begin(), m_names.end(), [](const Name& name) { return name.uses > 1; });
}

void TypedNames::add(const QString& name, Kind kind) {
    constexpr qsizetype mostHintedWords = 3;
    const Key key{name, static_cast<int>(kind)};
    Name& typed = m_names[key];
    if (typed.uses++ == 0) {
        typed.words = canBeGuessed(name, m_needsLatin) ? wordsOf(name) : wordsOf(name).mid(0, mostHintedWords);
        m_order << key;
    }
}

/// A name gets a number of its own if all its words also belong to another, as "key" does beside "brass key".
void TypedNames::numberLookalikes(Parser parser) {
    QList<QSet<QString>> readings;
    QHash<QString, QList<qsizetype>> namesWith;
    for (const Key& key : std::as_const(m_order)) {
        readings << readingOf(m_names[key].words, parser);
        for (const QString& word : readings.constLast())
            namesWith[word] << readings.size() - 1;
    }

    int number = 0;
    for (qsizetype index = 0; index < m_order.size(); ++index) {
        const QSet<QString>& own = readings.at(index);
        const auto rarer = [&](const QString& first, const QString& second) {
            return namesWith[first].size() < namesWith[second].size();
        };
        const auto swallows = [&](qsizetype other) { return other != index && readings.at(other).contains(own); };
        if (std::ranges::none_of(namesWith.value(*std::min_element(own.begin(), own.end(), rarer)), swallows))
            continue;

        do {
            ++number;
        } while (namesWith.contains(QString::number(number)));
        m_names[m_order[index]].words << QString::number(number);
    }
}

} // namespace chancery::worlds
