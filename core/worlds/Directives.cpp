#include "core/worlds/Directives.h"

#include "core/common/Tr.h"
#include "core/dice/Parser.h"
#include "core/dice/Roller.h"

namespace chancery::worlds {
namespace {

/// One pass over a text. Without a generator it only checks.
class DirectiveScanner {
public:
    explicit DirectiveScanner(random::Random* random) : m_random(random) {}

    std::optional<TextFault> scan(const QString& text) {
        for (qsizetype at = 0; at < text.size(); ++at) {
            const QChar character = text[at];
            if (isEscape(text, at)) {
                current() += text[++at];
            } else if (character == u'{') {
                if (m_open.size() == deepestDirective)
                    return TextFault{at, 1, Tr::tr("directives are nested more than %1 deep").arg(deepestDirective)};
                m_open.append({at, {QString()}});
            } else if (character == u'}') {
                if (m_open.isEmpty())
                    return TextFault{at, 1, Tr::tr("this } closes nothing; write \\} for a brace")};
                const qsizetype start = m_open.last().start;
                if (const std::optional<QString> cause = close())
                    return TextFault{start, at + 1 - start, *cause};
            } else if (character == u':' && !m_open.isEmpty()) {
                m_open.last().parts.append(QString());
            } else {
                current() += character;
            }
        }
        if (!m_open.isEmpty())
            return TextFault{m_open.last().start, 1, Tr::tr("this { is never closed; write \\{ for a brace")};
        return std::nullopt;
    }

    QString result;

private:
    struct Directive {
        qsizetype start = 0;
        QStringList parts; ///< The name, then the arguments.
        bool holdsDirective = false;
    };

    QString& current() { return m_open.isEmpty() ? result : m_open.last().parts.last(); }

    /// Returns the cause of a refusal.
    std::optional<QString> close() {
        Directive directive = m_open.takeLast();
        const QString name = directive.parts.takeFirst();
        const QStringList& arguments = directive.parts;
        if (arguments.isEmpty())
            return Tr::tr("a directive needs a colon after its name, as in {random:a:b}");
        if (!m_open.isEmpty()) {
            if (m_open.last().parts.size() == 1)
                return Tr::tr("a directive cannot stand in the name of another");
            m_open.last().holdsDirective = true;
        }
        if (name == u"random") {
            current() += m_random ? arguments[m_random->integer(0, arguments.size() - 1)] : QString();
        } else if (name == u"cap") {
            const QString text = arguments.join(u':');
            const qsizetype first = !text.isEmpty() && text.front().isHighSurrogate() ? 2 : 1;
            current() += text.left(first).toUpper() + text.mid(first);
        } else if (name == u"dice") {
            return m_random || !directive.holdsDirective ? rollDice(arguments.join(u':')) : std::nullopt;
        } else if (name != u"!") {
            return Tr::tr("there is no directive \"%1\"; use random, dice, cap or !").arg(excerpt(name));
        }
        return std::nullopt;
    }

    std::optional<QString> rollDice(const QString& expression) {
        const auto refusal = [&](const QString& why) {
            return Tr::tr("the dice \"%1\" are refused: %2").arg(excerpt(expression), why);
        };
        const dice::Parsed parsed = dice::parse(expression);
        if (!parsed.expression)
            return refusal(parsed.remarks.first().message);
        if (!m_random)
            return std::nullopt;
        const Result<dice::Roll> roll = dice::roll(*parsed.expression, *m_random);
        if (!roll)
            return refusal(roll.diagnostics.first().cause);
        current() += QString::number(roll->total);
        return std::nullopt;
    }

    random::Random* m_random;
    QList<Directive> m_open;
};

} // namespace

std::optional<TextFault> checkDirectives(const QString& text) {
    return DirectiveScanner(nullptr).scan(text);
}

Result<QString> expand(const QString& text, random::Random& random) {
    if (!text.contains(u'{') && !text.contains(u'}') && !text.contains(u'\\'))
        return text;
    DirectiveScanner scanner(&random);
    if (const std::optional<TextFault> fault = scanner.scan(text))
        return Diagnostic::error("bad-directive", fault->cause);
    return std::move(scanner.result);
}

bool isEscape(QStringView text, qsizetype position) {
    return text[position] == u'\\' && position + 1 < text.size() && QStringView(u"{}:\\").contains(text[position + 1]);
}

} // namespace chancery::worlds
