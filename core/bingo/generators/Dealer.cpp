#include "core/bingo/generators/Dealer.h"

#include "core/bingo/Ranges.h"

namespace chancery::bingo {
namespace {

bool isGoodSeed(QStringView seed, Generator generator) {
    if (!usesSrlLayout(generator))
        return !seed.isEmpty() || generator == Generator::Fixed;
    const auto isDigit = [](QChar c) { return c >= u'0' && c <= u'9'; };
    return !seed.isEmpty() && seed.size() <= 15 && std::all_of(seed.begin(), seed.end(), isDigit);
}

QString causeText(const Fault& fault, Generator generator) {
    using enum Fault::Cause;
    switch (fault.cause) {
    case BadSeed:
        return usesSrlLayout(generator) ? Tr::tr("this generator needs a seed of 1 to 15 digits")
                                        : Tr::tr("the seed is empty");
    case BadList:
    case NoRowTypes:
        return Tr::tr("goals have row types, so the list needs the object \"rowtypes\"");
    case TooFewGoals:
        return Tr::tr("no goal is left that square %1 may take; add goals").arg(fault.square + 1);
    case TooManyExclusions:
        return Tr::tr("too few goals can share a board; add goals, or use fewer groups and exclusions");
    case MissingTier:
        return Tr::tr("tier %1 is needed, but the list has no such tier").arg(fault.tier);
    case EmptyTier:
        return Tr::tr("square %1 needs a goal from tier %2, which is empty").arg(fault.square + 1).arg(fault.tier);
    case NullGoal:
        return Tr::tr("the generator met a null entry, usually left by a stray comma; delete it");
    case NotText:
        return Tr::tr("this generator needs each goal to be plain text, not an object");
    case NotObject:
        return Tr::tr("this generator needs each goal to be an object");
    case NoTypes:
        return Tr::tr("this goal needs \"types\", even if empty, because a goal on its line has them");
    case NoIdOrTime:
        return Tr::tr("this goal needs both an id and a time");
    case Nameless:
        return Tr::tr("the goal for square %1 has no name").arg(fault.square + 1);
    case NoRange:
        return noRangeCause();
    case NameTooLong:
        return Tr::tr("the name in square %1 is longer than the 255 characters that Bingosync holds")
            .arg(fault.square + 1);
    case OutOfAttempts:
        return Tr::tr("no attempt gave a board, and the last found no goal for square %1; add goals, or give them less "
                      "in common")
            .arg(fault.square + 1);
    case PoolTooLarge:
        return Tr::tr("synergies grew the pool past a million entries; use fewer of them");
    }
    return {};
}

} // namespace

const char* Fault::id() const {
    switch (cause) {
    case Cause::BadSeed:
        return "bad-seed";
    case Cause::BadList:
    case Cause::NoRowTypes:
        return "bad-list";
    case Cause::TooFewGoals:
    case Cause::TooManyExclusions:
        return "too-few-goals";
    case Cause::MissingTier:
        return "missing-tier";
    case Cause::EmptyTier:
        return "empty-tier";
    case Cause::NameTooLong:
        return "name-too-long";
    case Cause::OutOfAttempts:
    case Cause::PoolTooLarge:
        return "no-board";
    default:
        return "bad-goal";
    }
}

Diagnostic Fault::describe(const Catalogue& catalogue) const {
    if (cause == Cause::BadList && catalogue.badList)
        return *catalogue.badList;
    const QString text = causeText(*this, catalogue.list.generator);
    if (row != noGoal)
        return Places(catalogue.list).atGoal(Diagnostic::Severity::Error, id(), text, row, Field::Name);
    return tier == noTier ? Diagnostic::error(id(), text)
                          : Places::atTier(Diagnostic::Severity::Error, id(), text, tier);
}

Outcome Dealer::deal(QStringView seed, const std::stop_token& stop) {
    if (!isGoodSeed(seed, m_catalogue.list.generator))
        return Fault{Fault::Cause::BadSeed};
    if (m_catalogue.badList)
        return Fault{Fault::Cause::BadList};
    const Geometry& geometry = m_catalogue.geometry;
    m_deal = {.rows = std::move(m_deal.rows)}; // Keeps its memory.
    m_deal.rows.assign(geometry.squares(), noGoal);
    m_stop = &stop;
    SeedRandom random(seed.isEmpty() ? u"0" : seed);
    Outcome fault = fill(random, seed);
    m_stop = nullptr;
    for (int square = 0; square < geometry.squares() && !fault; ++square) {
        if (geometry.isFree(square))
            continue;
        if (const int row = m_deal.rows[square]; goal(row).text.isEmpty())
            fault = Fault{goal(row).isNull ? Fault::Cause::NullGoal : Fault::Cause::Nameless, square, noTier, row};
        else if (goal(row).lacksRange)
            fault = Fault{Fault::Cause::NoRange, square, noTier, row};
    }
    return fault;
}

QList<QStringList> Dealer::explain(QStringView seed) {
    m_explainedAttempt = m_deal.attempts;
    m_notes.resize(m_catalogue.geometry.squares());
    deal(seed);
    m_explainedAttempt = -1;
    return std::exchange(m_notes, {});
}

bool Dealer::beginAttempt(int most) {
    if (m_deal.attempts == most || (m_deal.attempts > 0 && m_stop->stop_requested()))
        return false;
    ++m_deal.attempts;
    std::ranges::fill(m_deal.rows, noGoal);
    return true;
}

Outcome Dealer::needTier(int tier, int square) const {
    if (!m_catalogue.tiers[tier].rows.empty())
        return std::nullopt;
    return Fault{m_catalogue.tiers[tier].exists ? Fault::Cause::EmptyTier : Fault::Cause::MissingTier, square, tier};
}

void Dealer::note(int square, const QString& text) {
    if (!m_notes[square].contains(text))
        m_notes[square] << text;
}

void Dealer::notePassed(int square, int row, const QString& reason) {
    constexpr qsizetype mostNotes = 30;
    if (m_notes[square].size() < mostNotes)
        note(square, Tr::tr("Passed over %1: %2.").arg(quoted(goal(row).text), reason));
    else
        note(square, Tr::tr("More goals were passed over."));
}

QString Dealer::sharedTypes(int square, int row, bool isAnywhere) const {
    constexpr qsizetype mostNamed = 3;
    QStringList parts;
    for (int other = 0; other < squareCount && parts.size() < mostNamed; ++other) {
        const int placed = m_deal.rows[other];
        if (placed == noGoal || !(isAnywhere || shareLine(square, other)))
            continue;
        if (const std::optional<int> type = commonType(goal(row), goal(placed)))
            parts << Tr::tr("it shares the type %1 with %2")
                         .arg(quoted(plainText(m_catalogue.types.name(*type))), quoted(goal(placed).text));
    }
    return parts.join("; ");
}

std::unique_ptr<Dealer> makeDealer(const Catalogue& catalogue) {
    return infoOf(catalogue.list.generator).makeDealer(catalogue);
}

std::optional<int> commonType(const Catalogue::Entry& first, const Catalogue::Entry& second) {
    for (const auto& [one, other] : {std::pair(&first.types, &second.types), std::pair(&first.types, &second.subtypes),
                                     std::pair(&first.subtypes, &second.types)}) {
        if (const auto found = std::ranges::find_first_of(*one, *other); found != one->end())
            return *found;
    }
    return std::nullopt;
}

} // namespace chancery::bingo
