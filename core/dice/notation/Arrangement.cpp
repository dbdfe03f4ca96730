#include "core/dice/notation/Arrangement.h"

#include "core/common/Tr.h"
#include "core/dice/Parser.h"
#include "core/dice/Roller.h"

namespace chancery::dice {
namespace {

using Action = Spelling::Action;
using Order = DialectRules::Order;

bool isReroll(Action action) {
    return action == Action::Reroll || action == Action::RerollOnce;
}

bool isExplosion(Action action) {
    return action >= Action::ExplodeOnce && action <= Action::AddOneDie;
}

bool isSelection(Action action) {
    return action == Action::Keep || action == Action::Drop;
}

bool changesPool(Action action) {
    return action <= Action::Drop;
}

bool canJoin(const WrittenModifier& first, const WrittenModifier& second) {
    return first.action() == second.action() && first.spelling->has(Spelling::Joins) &&
           second.spelling->has(Spelling::Joins);
}

[[noreturn]] void refuseDuplicate(const WrittenModifier& modifier, const QString& message) {
    throw Remark::at(modifier.span, "duplicate-modifier", message);
}

std::optional<qint64>& slotOf(Selection& selection, const WrittenModifier& modifier) {
    const bool isHighest = modifier.spelling->takes == Spelling::Takes::Highest;
    if (modifier.action() == Action::Keep)
        return isHighest ? selection.keepHighest : selection.keepLowest;
    return isHighest ? selection.dropHighest : selection.dropLowest;
}

Step selectionStep(const WrittenModifier& modifier) {
    const Pick& dice = modifier.dice;
    const qint64 count = std::max(dice.highest, dice.lowest);
    const bool isHighest = modifier.spelling->takes == Spelling::Takes::Highest;
    if (dice.when.isSet() || (isHighest ? dice.lowest : dice.highest) > 0)
        return Filter{dice, modifier.action() == Action::Keep};

    Selection selection;
    slotOf(selection, modifier) = count;
    return selection;
}

Step stepOf(const WrittenModifier& modifier) {
    const Pick& dice = modifier.dice;
    const bool penetrates = modifier.spelling->has(Spelling::Penetrates);
    switch (modifier.action()) {
    case Action::RerollOnce:
    case Action::Reroll:
        return Reroll{dice, modifier.action() == Action::Reroll};
    case Action::UniqueOnce:
    case Action::Unique:
        return Unique{dice.when, modifier.action() == Action::Unique};
    case Action::ExplodeOnce:
        return Explosion{dice, Explosion::Kind::Once};
    case Action::Explode:
        return Explosion{dice, Explosion::Kind::Repeating, penetrates};
    case Action::Compound:
        return Explosion{dice, Explosion::Kind::Compounding, penetrates};
    case Action::AddOneDie:
        return Explosion{dice, Explosion::Kind::Single};
    case Action::Minimum:
        return Clamp{.least = dice.when.anyOf.first().number};
    case Action::Maximum:
        return Clamp{.most = dice.when.anyOf.first().number};
    default:
        return selectionStep(modifier);
    }
}

QList<Step> stepsAsWritten(const QList<WrittenModifier>& written) {
    QList<WrittenModifier> joined;
    for (const WrittenModifier& modifier : written) {
        if (!joined.isEmpty() && canJoin(joined.last(), modifier))
            joined.last().dice.include(modifier.dice);
        else
            joined << modifier;
    }

    QList<Step> steps;
    for (const WrittenModifier& modifier : std::as_const(joined)) {
        if (!changesPool(modifier.action()))
            continue;
        if (steps.size() == limits::stepsInTerm)
            throw Remark::at(modifier.span, "limit",
                             Tr::tr("dice may have at most %1 modifiers").arg(limits::stepsInTerm));
        steps << stepOf(modifier);
    }
    return steps;
}

/// For the dialects in which dice take one modifier of each class, and the written order hardly matters.
class ModifierClasses {
public:
    explicit ModifierClasses(Order order) : m_order(order) {}

    void add(const WrittenModifier& modifier) {
        if (isReroll(modifier.action()))
            addReroll(modifier);
        else if (isSelection(modifier.action()))
            addSelection(modifier);
        else if (isExplosion(modifier.action()))
            addExplosion(modifier);
        else if (modifier.action() == Action::Minimum || modifier.action() == Action::Maximum)
            addClamp(modifier);
        else if (changesPool(modifier.action()))
            addUnique(modifier);
    }

    QList<Step> steps() const {
        QList<Step> clamps;
        for (const WrittenModifier& clamp : m_clamps)
            clamps << stepOf(clamp);
        const QList<Step> reroll = m_reroll ? QList{stepOf(*m_reroll)} : QList<Step>();
        const QList<Step> selection = m_selection.parts() > 0 ? QList<Step>{m_selection} : QList<Step>();
        QList<Step> explosion = m_explosion;
        if (m_order == Order::ClampsFirst)
            return clamps + explosion + reroll + m_unique + selection;

        if (!explosion.isEmpty() && m_reroll)
            std::get<Explosion>(explosion.first()).bonusReroll = std::get<Reroll>(reroll.first());
        if (m_selectsFirst)
            return reroll + selection + explosion + clamps;
        return reroll + explosion + clamps + selection;
    }

private:
    void addReroll(const WrittenModifier& modifier) {
        if (!m_reroll)
            m_reroll = modifier;
        else if (canJoin(*m_reroll, modifier))
            m_reroll->dice.include(modifier.dice);
        else
            refuseDuplicate(modifier, Tr::tr("these dice already have a reroll; for two faces, write ro1ro2 to reroll "
                                             "once, or rr1rr2 to reroll until neither shows"));
    }

    void addSelection(const WrittenModifier& modifier) {
        std::optional<qint64>& slot = slotOf(m_selection, modifier);
        const bool clashes = modifier.action() == Action::Keep ? m_selection.parts() > 0 : m_selection.keeps();
        if (slot || (clashes && m_order != Order::ClampsFirst))
            refuseDuplicate(modifier, Tr::tr("dice take one keep, or one drop from each end"));
        slot = std::max(modifier.dice.highest, modifier.dice.lowest);
    }

    void addExplosion(const WrittenModifier& modifier) {
        if (!m_explosion.isEmpty())
            refuseDuplicate(modifier, Tr::tr("these dice already explode"));
        m_explosion << stepOf(modifier);
        m_selectsFirst = m_order == Order::Fixed && m_selection.parts() > 0;
    }

    void addClamp(const WrittenModifier& modifier) {
        if (std::ranges::count(m_clamps, modifier.action(), &WrittenModifier::action) > 0)
            refuseDuplicate(modifier, Tr::tr("dice take one minimum and one maximum"));
        if (m_order == Order::ClampsFirst && modifier.action() == Action::Minimum)
            m_clamps.prepend(modifier);
        else
            m_clamps.append(modifier);
    }

    void addUnique(const WrittenModifier& modifier) {
        if (!m_unique.isEmpty())
            refuseDuplicate(modifier, Tr::tr("these dice already have to differ"));
        m_unique << stepOf(modifier);
    }

    Order m_order;
    std::optional<WrittenModifier> m_reroll;
    QList<Step> m_explosion;
    QList<Step> m_unique;
    QList<WrittenModifier> m_clamps;
    Selection m_selection;
    bool m_selectsFirst = false;
};

void addCountAndMarks(Modifiers& modifiers, const QList<WrittenModifier>& written, const DialectRules& rules) {
    const auto timesWritten = [&](Action action) {
        return std::ranges::count(written, action, &WrittenModifier::action);
    };
    const bool csMarks = timesWritten(Action::CountOrMark) + timesWritten(Action::MarkFailure) > 1;

    const WrittenModifier* failure = nullptr;
    for (const WrittenModifier& modifier : written) {
        Action action = modifier.action();
        if (action == Action::CountOrMark)
            action = csMarks ? Action::MarkSuccess : Action::Count;

        if (action == Action::Count && modifiers.count)
            refuseDuplicate(modifier, Tr::tr("these dice are already counted"));
        if (action == Action::Failure && failure)
            refuseDuplicate(modifier, Tr::tr("these dice already have failures"));
        if (action >= Action::SortRising && modifiers.sorting != Sorting::None)
            refuseDuplicate(modifier, Tr::tr("these dice are already sorted"));

        if (action == Action::Count)
            modifiers.count = {.success = modifier.dice.when, .successWins = rules.successBeatsFailure};
        else if (action == Action::Failure)
            failure = &modifier;
        else if (action == Action::MarkSuccess)
            modifiers.criticalSuccess.anyOf += modifier.dice.when.anyOf;
        else if (action == Action::MarkFailure)
            modifiers.criticalFailure.anyOf += modifier.dice.when.anyOf;
        else if (action >= Action::SortRising)
            modifiers.sorting = action == Action::SortRising ? Sorting::Rising : Sorting::Falling;
    }

    if (failure && !modifiers.count)
        throw Remark::at(failure->span, "syntax", Tr::tr("failures are taken from a count, as in 10d10>=8f1"));
    if (failure)
        modifiers.count->failure = failure->dice.when;
}

/// Where a count acts in its turn, dice thrown after it are not counted but add their faces, which nobody means.
void checkNothingIsThrownAfterCount(const QList<WrittenModifier>& written, const DialectRules& rules) {
    bool isCounted = false;
    for (const WrittenModifier& modifier : written) {
        if (modifier.spelling->lackedBy.testFlag(rules.dialect))
            continue;
        if (isCounted && modifier.spelling->needsDice())
            throw Remark::at(
                modifier.span, "ambiguous",
                Tr::tr("in %1 this acts after the count, and mixes faces with successes; write the count last")
                    .arg(rules.program));
        isCounted = isCounted || modifier.action() == Action::Count;
    }
}

bool isOnePlainDie(const Node& member) {
    QList<const Node*> terms = member.subtree();
    terms.removeIf([](const Node* node) { return !node->as<Dice>(); });
    if (terms.size() != 1)
        return terms.isEmpty();
    const Dice& dice = *terms.first()->as<Dice>();
    return dice.count == 1 && !dice.modifiers.has<Explosion>();
}

/// Whether the member is arithmetic on summed dice that still has a value if any of them are dropped.
bool isFormulaOfDice(const Node& member) {
    return std::ranges::none_of(member.subtree(), [](const Node* node) {
        const auto* operation = node->as<Operation>();
        const bool dividesByDice = operation && divides(*operation) && node->operands.last().hasDice();
        const bool isCounted = node->as<Dice>() && node->as<Dice>()->modifiers.count;
        return dividesByDice || isCounted || node->as<Group>() || node->is(Operation::Power);
    });
}

struct SumOfDice {
    QList<Node> terms;
    qint64 numbers = 0;

    /// False if `node` is anything but dice that are added, and whole numbers.
    bool include(const Node& node, qint64 sign) {
        if (!node.hasDice()) {
            const std::optional<Fraction> value = constantValue(node);
            numbers += value ? sign * value->numerator : 0;
            return value && value->isWhole() && std::abs(numbers) <= limits::number;
        }
        if (node.is(Operation::Add) || node.is(Operation::Subtract))
            return include(node.operands[0], sign) && include(node.operands[1], node.is(Operation::Add) ? sign : -sign);
        terms << node;
        return sign > 0 && node.as<Dice>() && !node.as<Dice>()->modifiers.count;
    }
};

Node pooledGroup(const SumOfDice& sum, Modifiers modifiers, const Span& span) {
    if (modifiers.count) { // Each die is tested with the numbers added to it.
        for (Comparison* comparison : modifiers.comparisons())
            comparison->number -= sum.numbers;
    }

    Node group{Group{Group::Members::Dice, modifiers}, sum.terms, span};
    if (modifiers.count || sum.numbers == 0)
        return group;
    return Node::of(sum.numbers > 0 ? Operation::Add : Operation::Subtract, group,
                    {Fraction{std::abs(sum.numbers)}, {}, span});
}

} // namespace

Modifiers arrange(const QList<WrittenModifier>& written, const DialectRules& rules) {
    Modifiers modifiers{.testsFaces = rules.conditionsTestFaces};
    if (rules.order == Order::AsWritten) {
        checkNothingIsThrownAfterCount(written, rules);
        modifiers.steps = stepsAsWritten(written);
    } else {
        ModifierClasses classes(rules.order);
        for (const WrittenModifier& modifier : written)
            classes.add(modifier);
        modifiers.steps = classes.steps();
    }
    addCountAndMarks(modifiers, written, rules);
    return modifiers;
}

Node loneMemberGroup(const Node& member, const Modifiers& modifiers, const Span& span, const DialectRules& rules) {
    using LoneMember = DialectRules::LoneMember;
    Node ofTotal{Group{Group::Members::Totals, modifiers}, {member}, span};
    const bool countsTotal =
        rules.loneMember == LoneMember::DiceUnlessCounted && modifiers.count && modifiers.steps.isEmpty();
    if (rules.loneMember == LoneMember::Total || countsTotal || !member.hasDice())
        return ofTotal;

    const bool poolsDice =
        rules.loneMember == LoneMember::Dice || (rules.loneMember == LoneMember::DiceUnlessCounted && !modifiers.count);
    if (SumOfDice sum; poolsDice && sum.include(member, 1))
        return pooledGroup(sum, modifiers, span);
    if (poolsDice && rules.loneMember == LoneMember::DiceUnlessCounted && isFormulaOfDice(member)) {
        Group group{Group::Members::DiceInFormula, modifiers};
        group.modifiers.earlierRanksLower = true;
        return {group, {member}, span};
    }
    if (isOnePlainDie(member) || (rules.loneMember != LoneMember::OneDie && !modifiers.changeTheTotal()))
        return ofTotal;

    if (rules.loneMember != LoneMember::OneDie)
        throw Remark::at(span, "syntax",
                         Tr::tr("to choose among the dice of a group, it must be a sum of dice and numbers"));
    throw Remark::at(
        span, "ambiguous",
        Tr::tr("on a group of one, the modifier may act on each die, as in Roll20, or on the total, as in Foundry"));
}

} // namespace chancery::dice
