#include "core/dice/notation/ModifierReader.h"

#include "core/common/Tr.h"

namespace chancery::dice {
namespace {

Pick pickWhere(const Comparison& comparison) {
    return {.when = {{comparison}}};
}

Pick pickByNumber(const Spelling& spelling, qint64 number) {
    if (spelling.takes == Spelling::Takes::Highest)
        return {.highest = number};
    if (spelling.takes == Spelling::Takes::Lowest)
        return {.lowest = number};
    return pickWhere({spelling.bare, number});
}

} // namespace

std::optional<WrittenModifier> ModifierReader::next() {
    if (!m_cursor.isAt(Token::Kind::Character) || m_cursor.isAtOneOf(u"+-*/),") || isAtTestOfTotal())
        return std::nullopt;

    const qsizetype start = m_cursor.mark();
    const QChar initial = m_cursor.peek().character.toLower();
    for (const Spelling& spelling : spellings()) {
        const bool mayFit = spelling.name[0] == '\0' || QChar(spelling.name[0]).toLower() == initial;
        if (!mayFit || !acceptName(spelling))
            continue;
        if (const std::optional<Pick> dice = argument(spelling, start))
            return WrittenModifier{&spelling, *dice, m_cursor.spanFrom(start)};
        m_cursor.rewind(start);
    }
    return std::nullopt;
}

bool ModifierReader::acceptName(const Spelling& spelling) {
    if (!spelling.dialects.testFlag(m_rules.dialect) || (spelling.needsDice() && !m_dice))
        return false;
    // "!ph" and "!pl" explode and drop.
    if (spelling.has(Spelling::Penetrates) &&
        m_cursor.isAtOneOf(u"hlHL", static_cast<qsizetype>(qstrlen(spelling.name))))
        return false;
    return m_cursor.accept(spelling.name, spelling.has(Spelling::ExactCase) ? Qt::CaseSensitive : Qt::CaseInsensitive);
}

bool ModifierReader::isAtTestOfTotal() const {
    return m_rules.testsTotals && (m_cursor.isAtOneOf(u"<>") || m_cursor.isAt("==") || m_cursor.isAt("!="));
}

std::optional<Pick> ModifierReader::argument(const Spelling& spelling, qsizetype start) {
    if (spelling.action == Spelling::Action::Unsupported)
        refuseUnsupported(start);
    if (spelling.action == Spelling::Action::SortFalling &&
        (m_cursor.isAtOneOf(u"hlHL") || m_cursor.isAt(Token::Kind::Number)))
        m_cursor.refuse("ambiguous",
                        Tr::tr("this may be sd, which sorts downwards, or s and a drop; write the sort last"), start);
    if (spelling.takes == Spelling::Takes::Nothing)
        return Pick();

    const std::optional<Pick> written = writtenArgument(spelling, start);
    return written ? written : impliedArgument(spelling, start);
}

std::optional<Pick> ModifierReader::writtenArgument(const Spelling& spelling, qsizetype start) {
    using Takes = Spelling::Takes;
    if (spelling.takes == Takes::Condition || spelling.takes == Takes::Comparison) {
        if (const std::optional<Comparison> compared = comparison())
            return pickWhere(*compared);
    }
    if (spelling.takes == Takes::Comparison)
        return std::nullopt;

    const bool isClamp = spelling.action == Spelling::Action::Minimum || spelling.action == Spelling::Action::Maximum;
    const std::optional<qint64> number = isClamp ? signedNumber() : m_number();
    if (!number)
        return std::nullopt;
    if (*number < 0 && (spelling.takes == Takes::Highest || spelling.takes == Takes::Lowest))
        m_cursor.refuse("syntax", Tr::tr("a number of dice cannot be negative"), start);
    if (spelling.has(Spelling::MayHaveCap) && comparison())
        refuseUnsupported(start);
    if (spelling.has(Spelling::Threshold) && *number < 2)
        m_cursor.refuse("bad-explosion", Tr::tr("e and E need a number of 2 or more"), start);
    return pickByNumber(spelling, *number);
}

std::optional<Pick> ModifierReader::impliedArgument(const Spelling& spelling, qsizetype start) const {
    const std::optional<Die> die = m_dice ? m_dice->die : std::nullopt;
    if (spelling.has(Spelling::Threshold) && die && die->isCustom())
        refuseMissingNumber(start);
    if (spelling.has(Spelling::Threshold) && die && die->highest < 2)
        m_cursor.refuse("bad-explosion", Tr::tr("e and E need a number of 2 or more"), start);

    switch (spelling.otherwise) {
    case Spelling::Otherwise::Refused:
        refuseMissingNumber(start);
    case Spelling::Otherwise::One:
        return pickByNumber(spelling, 1);
    case Spelling::Otherwise::LowestFace:
        return pickByNumber(spelling, die ? die->lowest : 1);
    case Spelling::Otherwise::HighestFace:
        if (!m_dice)
            refuseMissingNumber(start);
        return die ? pickByNumber(spelling, die->highest)
                   : pickWhere({spelling.bare, 0, Comparison::Against::HighestFace});
    case Spelling::Otherwise::AnyFace:
        return Pick();
    case Spelling::Otherwise::NextSpelling:
        break;
    }
    return std::nullopt;
}

std::optional<Relation> ModifierReader::relation() {
    if (m_rules.hasUnequalCondition && (m_cursor.accept("!=") || m_cursor.accept("<>")))
        return Relation::Unequal;
    if (m_cursor.accept(">"))
        return m_cursor.accept("=") || m_rules.comparisonsIncludeNumber ? Relation::AtLeast : Relation::Above;
    if (m_cursor.accept("<"))
        return m_cursor.accept("=") || m_rules.comparisonsIncludeNumber ? Relation::AtMost : Relation::Below;
    if (m_cursor.accept("="))
        return Relation::Equal;
    return std::nullopt;
}

std::optional<Comparison> ModifierReader::comparison() {
    const qsizetype start = m_cursor.mark();
    const std::optional<Relation> found = relation();
    if (!found)
        return std::nullopt;

    const std::optional<qint64> number = signedNumber();
    if (!number)
        refuseMissingNumber(start);
    return Comparison{*found, *number};
}

std::optional<qint64> ModifierReader::signedNumber() {
    const qint64 sign = m_cursor.accept("-") ? -1 : 1;
    const std::optional<qint64> number = m_number();
    return number ? std::optional(sign * *number) : std::nullopt;
}

void ModifierReader::refuseMissingNumber(qsizetype start) const {
    const QString written = m_cursor.textOf(m_cursor.spanFrom(start));
    m_cursor.refuse("missing-number", Tr::tr("a number must follow \"%1\"").arg(written), start);
}

void ModifierReader::refuseUnsupported(qsizetype start) const {
    const QString written = m_cursor.textOf(m_cursor.spanFrom(start));
    m_cursor.refuse("syntax",
                    Tr::tr("\"%1\" has a meaning in %2 that Chancery does not have").arg(written, m_rules.program),
                    start);
}

} // namespace chancery::dice
