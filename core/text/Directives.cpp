#include "core/text/Directives.h"

#include "core/common/Tr.h"
#include "core/dice/Roller.h"
#include "core/text/Names.h"

namespace chancery::text {
namespace {

class Expansion {
public:
    Expansion(random::Random& random, const TableCall& callTable, Scope& scope)
        : m_random(random), m_callTable(callTable), m_scope(scope) {}

    QString textOf(const Pieces& pieces) {
        QString text;
        for (qsizetype i = 0; i < pieces.size() && !failure; ++i)
            text += textOf(pieces[i]);
        return text;
    }

    std::optional<Diagnostic> failure;

private:
    QString textOf(const Piece& piece) {
        switch (piece.kind) {
        case Piece::Kind::Words:
            return piece.words;
        case Piece::Kind::Random:
            return choose(piece);
        case Piece::Kind::Dice:
            return rollDice(piece);
        case Piece::Kind::Capital:
            return capitalised(textOf(piece.arguments.first()));
        case Piece::Kind::Table:
            return callTable(textOf(piece.arguments.first()));
        case Piece::Kind::Keep:
            return keep(piece);
        case Piece::Kind::Again:
            return recall(textOf(piece.arguments.first()));
        case Piece::Kind::Article:
            return counted(1, textOf(piece.arguments.first()), {}, m_scope.language);
        case Piece::Kind::Plural:
            return inPlural(textOf(piece.arguments.first()));
        case Piece::Kind::Count:
            return count(piece);
        case Piece::Kind::Comment:
            break;
        }

        ++m_openComments;
        textOf(piece.arguments.first());
        --m_openComments;
        return {};
    }

    QString choose(const Piece& choice) {
        const qsizetype last = choice.arguments.size() - 1;
        if (choice.callsTable || choice.usesScope)
            return textOf(choice.arguments[m_random.integer(0, last)]);

        QStringList options;
        for (const Pieces& option : choice.arguments)
            options << textOf(option);
        return options[m_random.integer(0, last)];
    }

    QString keep(const Piece& piece) {
        const QString name = textOf(piece.arguments.first());
        QString text = textOf(piece.arguments.last());
        m_scope.kept.insert(keyOf(name), text);
        return text;
    }

    QString recall(const QString& name) {
        constexpr qsizetype mostRecalled = 100'000; // Each `keep` of an `again` can double a text.
        const auto found = m_scope.kept.constFind(keyOf(name));
        if (failure)
            return {};
        if (found == m_scope.kept.cend())
            failure = Diagnostic::error("unknown-choice", nothingKept(name));
        else if ((m_scope.recalled += found->size()) > mostRecalled)
            failure = Diagnostic::error("limit", Tr::tr("over %L1 characters are used again").arg(mostRecalled));
        return failure ? QString() : *found;
    }

    QString inPlural(const QString& name) const {
        return m_scope.language == Language::English ? pluralOf(name) : name;
    }

    QString count(const Piece& piece) {
        const QString number = textOf(piece.arguments[0]);
        const QString name = textOf(piece.arguments[1]);
        const QString plural = textOf(piece.arguments.value(2));
        bool isNumber = false;
        const qint64 value = number.toLongLong(&isNumber);
        if (!isNumber && !failure)
            failure = Diagnostic::error(
                "bad-directive",
                Tr::tr("\"%1\" is no number to count by; write one, or dice as in {count:{dice:d4}:wolf}")
                    .arg(excerpt(number)));
        return counted(value, name, plural, m_scope.language);
    }

    QString rollDice(const Piece& piece) {
        const QString expression = textOf(piece.arguments.first());
        if (failure)
            return {};

        const Result<dice::Roll> roll =
            piece.dice ? dice::roll(*piece.dice, m_random) : dice::roll(expression, m_random);
        if (!roll)
            failure = Diagnostic::error("bad-directive", diceRefusal(expression, roll.diagnostics.first().cause));
        return roll ? QString::number(roll->total) : QString();
    }

    QString callTable(const QString& name) {
        if (m_openComments > 0 || failure)
            return {};
        if (!m_callTable) {
            failure = Diagnostic::error("unknown-table", Tr::tr("there is no table \"%1\"").arg(excerpt(name)));
            return {};
        }

        Result<QString> result = m_callTable(name.trimmed());
        if (!result)
            failure = firstError(result.diagnostics);
        return result.value.value_or(QString());
    }

    random::Random& m_random;
    const TableCall& m_callTable;
    Scope& m_scope;
    int m_openComments = 0;
};

std::optional<QStringList> possibleTextsOf(const Piece& piece) {
    if (piece.kind == Piece::Kind::Words || piece.kind == Piece::Kind::Comment)
        return QStringList{piece.words};
    if (piece.kind != Piece::Kind::Random && piece.kind != Piece::Kind::Capital)
        return std::nullopt;

    QStringList texts;
    for (const Pieces& argument : piece.arguments) {
        const std::optional<QStringList> more = possibleTexts(argument);
        if (!more)
            return std::nullopt;
        texts << *more;
    }
    if (piece.kind == Piece::Kind::Capital)
        std::ranges::transform(texts, texts.begin(), capitalised);
    return texts;
}

/// The words that are a table's whole name: the argument itself, or the options of a choice that is.
Pieces wholeNames(const Pieces& argument) {
    if (argument.size() != 1)
        return {};
    if (argument.first().kind == Piece::Kind::Words)
        return argument;

    Pieces names;
    if (argument.first().kind == Piece::Kind::Random) {
        for (const Pieces& option : argument.first().arguments)
            names << wholeNames(option);
    }
    return names;
}

} // namespace

Result<QString> expand(const Template& text, random::Random& random, const TableCall& callTable, Scope* scope) {
    if (text.fault())
        return Diagnostic::error("bad-directive", text.fault()->cause);
    if (text.isPlain())
        return text.source();

    Scope own;
    Expansion expansion(random, callTable, scope ? *scope : own);
    QString expanded = expansion.textOf(text.pieces());
    if (expansion.failure)
        return *expansion.failure;
    return expanded;
}

Result<QString> expand(const QString& text, random::Random& random) {
    return expand(Template::parse(text, Syntax::Strict), random);
}

std::optional<QStringList> possibleTexts(const Pieces& pieces) {
    constexpr qsizetype mostTexts = 64;
    QStringList texts{QString()};
    for (const Piece& piece : pieces) {
        const std::optional<QStringList> endings = possibleTextsOf(piece);
        if (!endings || texts.size() * endings->size() > mostTexts)
            return std::nullopt;

        for (const QString& beginning : std::exchange(texts, {})) {
            for (const QString& ending : *endings)
                texts << beginning + ending;
        }
    }
    return texts;
}

Pieces tableCalls(const Pieces& pieces) {
    Pieces calls;
    for (const Piece& piece : pieces) {
        if (!piece.callsTable)
            continue;
        if (piece.kind == Piece::Kind::Table)
            calls << piece;
        for (const Pieces& argument : piece.arguments)
            calls << tableCalls(argument);
    }
    return calls;
}

QString withTableRenamed(const Template& text, const QString& from, const QString& to) {
    Pieces names;
    for (const Piece& call : tableCalls(text.pieces()))
        names << wholeNames(call.arguments.first());
    std::ranges::sort(names, std::greater(), &Piece::position); // From the end, so that positions stay true.

    QString source = text.source();
    const QString key = keyOf(from);
    for (const Piece& name : std::as_const(names)) {
        if (keyOf(name.words) == key)
            source.replace(name.position, name.length, escaped(to));
    }
    return source;
}

QString nothingKept(const QString& name) {
    return Tr::tr("nothing was kept as \"%1\"; write {keep:%1:…} earlier in the template").arg(excerpt(name));
}

QString capitalised(const QString& text) {
    const qsizetype first = !text.isEmpty() && text.front().isHighSurrogate() ? 2 : 1;
    return text.left(first).toUpper() + text.mid(first);
}

} // namespace chancery::text
