#pragma once

#include <QList>
#include <QString>

#include <memory>

namespace chancery::dice {
struct Expression;
}

/// Text with directives such as `{dice:2d6}`, `{random:a:b}`, `{cap:text}`, `{!:comment}` and `{table:Name}`.
namespace chancery::text {

constexpr int deepestDirective = 16;

enum class Syntax {
    Strict, ///< Every brace is markup, and there is no `{table:…}`.
    StrictWithTables,
    /// Braces that start no directive are text. So are backslashes, in a text without a directive.
    Lenient,
    /// Strict, with tables, with `{keep:name:text}` and `{again:name}`, and with the grammar of `{a:wolf}`,
    /// `{plural:wolf}` and `{count:4:wolf:wolves}`.
    Story,
};

struct Piece;
using Pieces = QList<Piece>;

/// A run of words, or one directive.
struct Piece {
    enum class Kind { Words, Random, Dice, Capital, Comment, Table, Keep, Again, Article, Plural, Count };

    Kind kind = Kind::Words;
    QString words;           ///< Without their escapes.
    QList<Pieces> arguments; ///< Several in a choice, a `keep` and a `count`. Otherwise one, with its colons.
    qsizetype position = 0;  ///< In the text as written.
    qsizetype length = 0;
    bool callsTable = false;                      ///< It is a `{table:…}`, or holds one outside a comment.
    bool usesScope = false;                       ///< It is a `keep` or an `again`, or holds one.
    std::shared_ptr<const dice::Expression> dice; ///< Of dice that hold no directive.
};

struct TextFault {
    enum class Kind { Markup, Dice };

    qsizetype position = 0;
    qsizetype length = 1;
    QString cause;
    Kind kind = Kind::Markup;
};

/// A text that is read once, to be expanded many times. It is cheap to copy.
class Template {
public:
    Template() = default;
    /// Dice that hold a directive can be checked only as they are rolled.
    static Template parse(const QString& source, Syntax syntax);
    /// Words in which nothing is markup.
    static Template plain(const QString& words);

    const QString& source() const { return m_source; }
    /// It expands to its source. So does a text with a fault.
    bool isPlain() const { return pieces().isEmpty(); }
    /// Empty for a plain text.
    const Pieces& pieces() const;
    /// The first thing that is wrong, or null.
    const TextFault* fault() const;

private:
    struct Parts;

    QString m_source;
    std::shared_ptr<const Parts> m_parts;
};

/// Whether a lenient reading would find the start of a directive.
bool startsAnyDirective(QStringView text);
/// Whether the backslash at `position` stands for the character after it.
bool isEscape(QStringView text, qsizetype position);
/// So that it can stand in an argument.
QString escaped(const QString& words);
/// The source of a text that expands alike under a strict syntax.
QString strictSource(const Template& text);
/// Why dice were refused, as a fault or a failed roll says it.
QString diceRefusal(const QString& expression, const QString& why);

} // namespace chancery::text
