#include "core/text/English.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace chancery::text {
namespace {

QSet<QString> wordSet(const QString& words) {
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

/// Whole words.
const QHash<QString, QString>& irregularPlurals() {
    static const QHash<QString, QString> plurals{{"ox", "oxen"},
                                                 {"die", "dice"},
                                                 {"louse", "lice"},
                                                 {"goose", "geese"},
                                                 {"person", "people"},
                                                 {"fungus", "fungi"},
                                                 {"cactus", "cacti"},
                                                 {"magus", "magi"},
                                                 {"larva", "larvae"},
                                                 {"hero", "heroes"},
                                                 {"echo", "echoes"},
                                                 {"oasis", "oases"},
                                                 {"potato", "potatoes"},
                                                 {"tomato", "tomatoes"},
                                                 {"life", "lives"},
                                                 {"cyclops", "cyclopes"},
                                                 {"sarcophagus", "sarcophagi"},
                                                 {"homunculus", "homunculi"},
                                                 {"succubus", "succubi"},
                                                 {"automaton", "automata"},
                                                 {"mosquito", "mosquitoes"},
                                                 {"human", "humans"},
                                                 {"shaman", "shamans"},
                                                 {"talisman", "talismans"},
                                                 {"caiman", "caimans"},
                                                 {"ottoman", "ottomans"},
                                                 {"monarch", "monarchs"},
                                                 {"stomach", "stomachs"},
                                                 {"lens", "lenses"},
                                                 {"gas", "gases"},
                                                 {"atlas", "atlases"},
                                                 {"canvas", "canvases"}};
    return plurals;
}

/// Endings, so that "werewolf" and "swordsman" follow too.
const QList<std::pair<QString, QString>>& irregularEndings() {
    static const QList<std::pair<QString, QString>> endings{
        {"wolf", "wolves"}, {"elf", "elves"},     {"alf", "alves"},   {"arf", "arves"},   {"thief", "thieves"},
        {"leaf", "leaves"}, {"sheaf", "sheaves"}, {"loaf", "loaves"}, {"hoof", "hooves"}, {"knife", "knives"},
        {"wife", "wives"},  {"staff", "staves"},  {"man", "men"},     {"mouse", "mice"},  {"tooth", "teeth"},
        {"foot", "feet"},   {"child", "children"}};
    return endings;
}

bool isLatin(const QString& name) {
    const auto isOtherScript = [](QChar c) { return c.isLetter() && c.script() != QChar::Script_Latin; };
    return std::ranges::none_of(name, isOtherScript);
}

/// The start and end of the word that takes the plural: "tin" in "tin of tea".
std::pair<qsizetype, qsizetype> headOf(const QString& name) {
    static const QRegularExpression tail(
        R"( (of|with|in|on|from|for|at|over|under|about|against|without) |-(of|at|in)-| \(|,)");
    const qsizetype tailStart = name.indexOf(tail);
    const qsizetype end = tailStart > 0 ? tailStart : name.size();
    qsizetype start = end;
    while (start > 0 && name[start - 1].isLetter())
        --start;
    return {start, end};
}

QString headWordOf(const QString& name) {
    const auto [start, end] = headOf(name);
    return name.mid(start, end - start).toLower();
}

bool isPlural(const QString& word) {
    static const QRegularExpression regular("[^sui]s$");
    static const QSet<QString> others = wordSet("men women children people mice lice geese teeth feet oxen dice fungi "
                                                "cacti magi larvae cattle swordsmen horsemen tribesmen lizardmen");
    return others.contains(word) || (word.contains(regular) && !irregularPlurals().contains(word));
}

QString pluralOfWord(const QString& word) {
    static const QRegularExpression unchanging("(sheep|deer|fish|folk|moose|swine|elk|bison|trout|salmon|undead)$");
    static const QRegularExpression hissing("(s|x|z|ch|sh)$");
    static const QRegularExpression consonantAndY("[^aeiou]y$");
    if (irregularPlurals().contains(word))
        return irregularPlurals().value(word);
    if (isPlural(word) || word.contains(unchanging))
        return word;

    for (const auto& [one, many] : irregularEndings()) {
        if (word.endsWith(one))
            return word.chopped(one.size()) + many;
    }
    if (word.contains(consonantAndY))
        return word.chopped(1) + "ies";
    return word + (word.contains(hissing) ? "es" : "s");
}

/// The length of "a ", "the " and their like at the front.
qsizetype articleLength(const QString& name) {
    static const QRegularExpression article("^(an?|the|some|your) ", QRegularExpression::CaseInsensitiveOption);
    return article.match(name).capturedLength();
}

bool beginsWithVowelSound(const QString& name) {
    static const QRegularExpression vowel("^(?!uni(?![dmn])|us[eu]|uten|uran|eu|ewe|one\\b|once)[aeiouàâäéèêëîïôö]|"
                                          "^(hour|honest|hono|heir)");
    return name.contains(vowel);
}

QString numberWord(qint64 count) {
    static const QStringList words = QString("no one two three four five six seven eight nine ten eleven twelve "
                                             "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
                                         .split(u' ');
    return count >= 0 && count < words.size() ? words[count] : QString::number(count);
}

} // namespace

QString pluralOf(const QString& name) {
    const auto [start, end] = headOf(name);
    const QString word = name.mid(start, end - start);
    if (word.isEmpty() || !isLatin(name))
        return name;

    // What the two forms share keeps its capitals.
    const QString lower = word.toLower();
    const QString plural = pluralOfWord(lower);
    const qsizetype shared = std::ranges::mismatch(lower, plural).in1 - lower.begin();
    return name.left(start) + word.left(shared) + plural.mid(shared) + name.mid(end);
}

QString withArticle(const QString& name) {
    static const QSet<QString> uncounted =
        wordSet("water sand gold silver dust moss mud blood bread straw hay rubble gravel armour armor oil wine ale "
                "salt ash slime chalk food meat firewood debris flour grain ice ink money jewellery jewelry furniture");
    const QString head = headWordOf(name);
    if (name.isEmpty() || !name.front().isLower() || !isLatin(name) || articleLength(name) > 0 || isPlural(head))
        return name;
    if (uncounted.contains(head))
        return "some " + name;
    return (beginsWithVowelSound(name) ? "an " : "a ") + name;
}

QString counted(qint64 count, const QString& name, const QString& plural, Language language) {
    const bool isEnglish = language == Language::English && isLatin(name);
    if (count == 1)
        return isEnglish ? withArticle(name) : name;
    if (!plural.isEmpty())
        return (isEnglish ? numberWord(count) : QString::number(count)) + u' ' + plural;
    if (!isEnglish || name.isEmpty() || !name.front().isLetter())
        return name + " ×" + QString::number(count);
    return numberWord(count) + u' ' + pluralOf(name.mid(articleLength(name)));
}

Language languageOf(const QStringList& texts) {
    static const QSet<QString> english =
        wordSet("the of and is are with here there you your it its on to from has have that this room hall");
    static const QSet<QString> foreign =
        wordSet("der das und ist sind ein eine einen einem mit hier nach von im auf nicht raum le la les un une des du "
                "et est dans sur ici salle el los las una y hay con en del que sala il di che gli uma um em het een "
                "van och ett är det på na jest się");
    static const QRegularExpression separators(R"([^\p{L}]+)");
    constexpr qsizetype mostWords = 5000;

    qsizetype words = 0;
    qsizetype lead = 0; // Of English, in halves of a word: English borrows "café".
    for (const QString& text : texts) {
        for (const QString& word : text.toLower().split(separators, Qt::SkipEmptyParts)) {
            ++words;
            if (english.contains(word))
                lead += 2;
            else if (foreign.contains(word) || !isLatin(word))
                lead -= 2;
            else if (std::ranges::any_of(word, [](QChar c) { return c.unicode() > 0x7F; }))
                lead -= 1;
        }
        if (words > mostWords)
            break;
    }
    return lead >= -1 ? Language::English : Language::Other;
}

} // namespace chancery::text
