#include "core/text/Template.h"

#include "core/common/Tr.h"
#include "core/dice/Parser.h"

#include <algorithm>
#include <array>

namespace chancery::text {
namespace {

constexpr std::array<std::pair<QStringView, Piece::Kind>, 5> directiveNames{{{u"random", Piece::Kind::Random},
                                                                             {u"dice", Piece::Kind::Dice},
                                                                             {u"cap", Piece::Kind::Capital},
                                                                             {u"!", Piece::Kind::Comment},
                                                                             {u"table", Piece::Kind::Table}}};

constexpr std::array<std::pair<QStringView, Piece::Kind>, 5> storyNames{{{u"keep", Piece::Kind::Keep},
                                                                         {u"again", Piece::Kind::Again},
                                                                         {u"a", Piece::Kind::Article},
                                                                         {u"plural", Piece::Kind::Plural},
                                                                         {u"count", Piece::Kind::Count}}};

/// Whether the brace at the front is followed by a directive's name and a colon.
bool startsDirective(QStringView text) {
    return std::ranges::any_of(directiveNames, [rest = text.mid(1)](const auto& known) {
        return rest.startsWith(known.first) && rest.mid(known.first.size()).startsWith(u':');
    });
}

void addWords(Pieces& pieces, QChar character, qsizetype position, qsizetype length) {
    if (pieces.isEmpty() || pieces.constLast().kind != Piece::Kind::Words)
        pieces.append(Piece{.position = position});
    pieces.last().words += character;
    pieces.last().length += length;
}

class TemplateParser {
public:
    TemplateParser(const QString& source, Syntax syntax) : m_source(source), m_syntax(syntax) {}

    std::optional<TextFault> parse() {
        for (qsizetype at = 0; at < m_source.size(); ++at) {
            if (isEscape(m_source, at)) {
                addWords(current(), m_source[at + 1], at, 2);
                ++at;
            } else if (std::optional<TextFault> fault = read(at)) {
                return fault;
            }
        }
        if (!m_open.isEmpty())
            return TextFault{m_open.last().start, 1, Tr::tr("this { is never closed; write \\{ for a brace")};
        return std::nullopt;
    }

    Pieces pieces;

private:
    struct Open {
        qsizetype start = 0;
        QList<Pieces> parts; ///< The name, then the arguments.
        int plainBraces = 0; ///< Those that are open within it and are text.
    };

    Pieces& current() { return m_open.isEmpty() ? pieces : m_open.last().parts.last(); }

    static QString nameOf(const Open& directive) { return directive.parts.first().value(0).words; }

    bool colonSeparates() const {
        if (m_open.isEmpty() || m_open.last().plainBraces > 0)
            return false;

        const qsizetype parts = m_open.last().parts.size();
        const QString name = nameOf(m_open.last());
        return parts == 1 || name == u"random" || (name == u"keep" && parts < 3) || (name == u"count" && parts < 4);
    }

    /// Keeps count of the braces that are text, so that `{random:a {b}:c}` has two options.
    bool takeAsPlainBrace(qsizetype at) {
        const bool opens = m_source[at] == u'{';
        if (m_syntax != Syntax::Lenient || (opens && startsDirective(QStringView(m_source).mid(at))))
            return false;
        if (m_open.isEmpty())
            return true;
        if (!opens && m_open.last().plainBraces == 0)
            return false;

        m_open.last().plainBraces += opens ? 1 : -1;
        return true;
    }

    std::optional<TextFault> read(qsizetype at) {
        const QChar character = m_source[at];
        if ((character == u'{' || character == u'}') && !takeAsPlainBrace(at))
            return character == u'{' ? open(at) : close(at);

        if (character == u':' && colonSeparates())
            m_open.last().parts.emplace_back();
        else
            addWords(current(), character, at, 1);
        return std::nullopt;
    }

    std::optional<TextFault> open(qsizetype at) {
        if (m_open.size() == deepestDirective)
            return TextFault{at, 1, Tr::tr("directives are nested more than %1 deep").arg(deepestDirective)};
        m_open.append({at, QList<Pieces>(1)});
        return std::nullopt;
    }

    std::optional<Piece::Kind> kindNamed(const QString& name) const {
        for (const auto& [known, kind] : directiveNames) {
            if (name == known && (kind != Piece::Kind::Table || m_syntax != Syntax::Strict))
                return kind;
        }
        for (const auto& [known, kind] : storyNames) {
            if (name == known && m_syntax == Syntax::Story)
                return kind;
        }
        return std::nullopt;
    }

    QString unknownCause(const QString& name) const {
        if (m_syntax == Syntax::Story)
            return Tr::tr(
                       "there is no directive \"%1\"; use random, dice, table, keep, again, a, plural, count, cap or !")
                .arg(excerpt(name));
        if (m_syntax == Syntax::Strict)
            return Tr::tr("there is no directive \"%1\"; use random, dice, cap or !").arg(excerpt(name));
        return Tr::tr("there is no directive \"%1\"; use random, dice, table, cap or !").arg(excerpt(name));
    }

    std::optional<TextFault> close(qsizetype at) {
        if (m_open.isEmpty())
            return TextFault{at, 1, Tr::tr("this } closes nothing; write \\} for a brace")};

        const Open directive = m_open.takeLast();
        const qsizetype start = directive.start;
        const qsizetype length = at + 1 - start;
        if (directive.parts.size() == 1)
            return TextFault{start, length, Tr::tr("a directive needs a colon after its name, as in {random:a:b}")};
        if (!m_open.isEmpty() && m_open.last().parts.size() == 1)
            return TextFault{start, length, Tr::tr("a directive cannot stand in the name of another")};
        const std::optional<Piece::Kind> kind = kindNamed(nameOf(directive));
        if (!kind)
            return TextFault{start, length, unknownCause(nameOf(directive))};

        Piece piece{.kind = *kind, .arguments = directive.parts.mid(1), .position = start, .length = length};
        if (piece.kind == Piece::Kind::Keep && piece.arguments.size() < 2)
            return TextFault{start, length,
                             Tr::tr("write a name and then its text, as in {keep:colour:{random:red:green}}")};
        if (piece.kind == Piece::Kind::Count && piece.arguments.size() < 2)
            return TextFault{start, length, Tr::tr("write a number and then a name, as in {count:{dice:d4}:wolf}")};

        piece.callsTable = callsTable(piece);
        piece.usesScope = usesScope(piece);
        if (const std::optional<QString> refusal = readDice(piece))
            return TextFault{start, length, *refusal, TextFault::Kind::Dice};
        current() << piece;
        return std::nullopt;
    }

    static bool callsTable(const Piece& piece) {
        const auto holdsCall = [](const Pieces& argument) { return std::ranges::any_of(argument, &Piece::callsTable); };
        return piece.kind == Piece::Kind::Table ||
               (piece.kind != Piece::Kind::Comment && std::ranges::any_of(piece.arguments, holdsCall));
    }

    static bool usesScope(const Piece& piece) {
        const auto holdsUse = [](const Pieces& argument) { return std::ranges::any_of(argument, &Piece::usesScope); };
        return piece.kind == Piece::Kind::Keep || piece.kind == Piece::Kind::Again ||
               std::ranges::any_of(piece.arguments, holdsUse);
    }

    /// Returns the cause of a refusal.
    static std::optional<QString> readDice(Piece& piece) {
        const Pieces argument = piece.arguments.constFirst();
        const auto isWords = [](const Piece& each) { return each.kind == Piece::Kind::Words; };
        if (piece.kind != Piece::Kind::Dice || !std::ranges::all_of(argument, isWords))
            return std::nullopt;

        const QString expression = argument.value(0).words;
        dice::Parsed parsed = dice::parse(expression);
        if (!parsed.expression)
            return diceRefusal(expression, parsed.remarks.first().message);
        piece.dice = std::make_shared<dice::Expression>(std::move(*parsed.expression));
        return std::nullopt;
    }

    const QString& m_source;
    Syntax m_syntax;
    QList<Open> m_open;
};

QString sourceOf(const Pieces& pieces, const QString& original) {
    QString source;
    for (const Piece& piece : pieces) {
        if (piece.kind == Piece::Kind::Words) {
            source += escaped(piece.words);
            continue;
        }

        source += original.mid(piece.position, original.indexOf(u':', piece.position) - piece.position);
        for (const Pieces& argument : piece.arguments)
            source += u':' + sourceOf(argument, original);
        source += u'}';
    }
    return source;
}

} // namespace

struct Template::Parts {
    Pieces pieces;
    std::optional<TextFault> fault;
};

Template Template::parse(const QString& source, Syntax syntax) {
    Template text = plain(source);
    const bool hasSigns = source.contains(u'{') || source.contains(u'}') || source.contains(u'\\');
    if (!hasSigns || (syntax == Syntax::Lenient && !startsAnyDirective(source)))
        return text;

    TemplateParser parser(source, syntax);
    const std::optional<TextFault> fault = parser.parse();
    text.m_parts = std::make_shared<Parts>(Parts{fault ? Pieces() : parser.pieces, fault});
    return text;
}

Template Template::plain(const QString& words) {
    Template text;
    text.m_source = words;
    return text;
}

const Pieces& Template::pieces() const {
    static const Pieces none;
    return m_parts ? m_parts->pieces : none;
}

const TextFault* Template::fault() const {
    return m_parts && m_parts->fault ? &*m_parts->fault : nullptr;
}

bool startsAnyDirective(QStringView text) {
    for (qsizetype at = text.indexOf(u'{'); at >= 0; at = text.indexOf(u'{', at + 1)) {
        if (startsDirective(text.mid(at)))
            return true;
    }
    return false;
}

bool isEscape(QStringView text, qsizetype position) {
    return text[position] == u'\\' && position + 1 < text.size() && QStringView(u"{}:\\").contains(text[position + 1]);
}

QString escaped(const QString& words) {
    return QString(words).replace(u'\\', "\\\\").replace(u'{', "\\{").replace(u'}', "\\}").replace(u':', "\\:");
}

QString strictSource(const Template& text) {
    if (text.isPlain())
        return QString(text.source()).replace(u'\\', "\\\\").replace(u'{', "\\{").replace(u'}', "\\}");
    return sourceOf(text.pieces(), text.source());
}

QString diceRefusal(const QString& expression, const QString& why) {
    return Tr::tr("the dice \"%1\" are refused: %2").arg(excerpt(expression), why);
}

} // namespace chancery::text
