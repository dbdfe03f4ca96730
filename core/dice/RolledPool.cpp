#include "core/dice/RolledPool.h"

#include "core/common/Tr.h"

#include <QSet>

#include <numeric>

namespace chancery::dice {

void RolledPool::throwDice(qint64 count, const Die& die) {
    m_term = static_cast<int>(m_roll.dice.size());
    m_roll.dice << die;
    m_kept.reserve(count);
    m_throwsOfKept.reserve(count);
    for (qint64 i = 0; i < count; ++i) {
        const qsizetype thrown = throwDie(false);
        addDie(thrown, faceOf(thrown));
    }
}

void RolledPool::addMember(qint64 total, qsizetype from, qsizetype to) {
    m_kept.push_back({total, total});
    Throws& throws = m_throwsOfKept.emplace_back(to - from);
    std::iota(throws.begin(), throws.end(), from);
}

void RolledPool::addKeptDiceOf(const RolledPool& other) {
    m_kept.insert(m_kept.end(), other.m_kept.begin(), other.m_kept.end());
    m_throwsOfKept.insert(m_throwsOfKept.end(), other.m_throwsOfKept.begin(), other.m_throwsOfKept.end());
}

void RolledPool::applyModifiers() {
    std::vector<std::pair<qint64, Throws>> members;
    for (size_t i = 0; m_term < 0 && m_modifiers.sorting != Sorting::None && i < m_kept.size(); ++i)
        members.emplace_back(m_kept[i].value, m_throwsOfKept[i]);

    for (const Step& step : m_modifiers.steps)
        std::visit(*this, step);
    markThrows();
    if (m_modifiers.sorting != Sorting::None)
        sortThrows(members);
}

qint64 RolledPool::total() const {
    qint64 sum = 0;
    for (const PoolDie& die : m_kept) {
        sum += m_modifiers.score(die);
        if (std::abs(sum) > unbounded)
            throw RollFailure{valueTooGreat()};
    }
    return sum;
}

qint64 RolledPool::totalOfTerm(int term) const {
    qint64 sum = 0;
    for (size_t place = 0; place < m_kept.size(); ++place)
        sum += m_roll.throws.at(m_throwsOfKept[place].first()).term == term ? m_kept[place].value : 0;
    return sum;
}

void RolledPool::operator()(const Reroll& reroll) {
    const std::vector<bool> isPicked = m_modifiers.picked(reroll.dice, m_kept);
    for (size_t place = 0; place < m_kept.size(); ++place) {
        if (isPicked[place])
            rerollDie(place, reroll);
    }
}

void RolledPool::operator()(const Explosion& explosion) {
    const std::vector<bool> isPicked = m_modifiers.picked(explosion.dice, m_kept);
    QList<size_t> queue;
    for (size_t place = 0; place < m_kept.size(); ++place) {
        if (isPicked[place] && (explosion.kind != Explosion::Kind::Single || queue.isEmpty()))
            queue << place;
    }

    while (!queue.isEmpty()) {
        size_t place = queue.takeFirst();
        m_roll.throws[m_throwsOfKept[place].last()].hasExploded = true;
        qsizetype bonus = throwDie(true);
        if (explosion.bonusReroll && explosion.bonusReroll->dice.when.matches(faceOf(bonus)))
            bonus = throwAgain(bonus, *explosion.bonusReroll);

        const qint64 value = faceOf(bonus) - explosion.penetrates;
        if (explosion.penetrates)
            m_roll.throws[bonus].countsAs = value;
        if (explosion.compounds()) {
            m_kept[place] = {m_kept[place].face + value, m_kept[place].value + value};
            m_throwsOfKept[place] << bonus;
        } else {
            place = m_kept.size();
            addDie(bonus, value);
        }
        if (explosion.repeats() && explosion.dice.when.matches(faceOf(bonus)))
            queue << place;
    }
}

void RolledPool::operator()(const Clamp& clamp) {
    for (size_t place = 0; place < m_kept.size(); ++place) {
        const qint64 clamped = std::clamp(m_kept[place].value, clamp.least, clamp.most);
        if (clamped == std::exchange(m_kept[place].value, clamped))
            continue;
        for (const qsizetype thrown : m_throwsOfKept[place]) // The first throw stands for all of a compounded die.
            m_roll.throws[thrown].countsAs = thrown == m_throwsOfKept[place].first() ? clamped : 0;
    }
}

void RolledPool::operator()(const Selection& selection) {
    const qint64 size = std::ssize(m_kept);
    const Ranks kept = selection.kept(size);
    dropExtremes(size - kept.to, std::greater<>(), Ties::LaterFirst);
    dropExtremes(kept.from, std::less<>(), m_modifiers.earlierRanksLower ? Ties::EarlierFirst : Ties::LaterFirst);
}

void RolledPool::operator()(const Filter& filter) {
    std::vector<bool> isDropped = m_modifiers.picked(filter.dice, m_kept);
    if (filter.keeps)
        isDropped.flip();
    drop(isDropped);
}

void RolledPool::operator()(const Unique& unique) {
    QSet<qint64> earlier;
    for (size_t place = 0; place < m_kept.size(); ++place) {
        while (unique.covers(m_kept[place].value) && earlier.contains(m_kept[place].value)) {
            rerollDie(place, Reroll());
            if (!unique.repeats)
                break;
        }
        earlier << m_kept[place].value;
    }
}

qint64 RolledPool::drawFace() {
    const Die& die = m_roll.dice.at(m_term);
    const std::optional<qint64> face =
        die.isCustom() ? m_random.pick(die.customFaces) : m_random.integer(die.lowest, die.highest);
    if (!face)
        throw RollFailure{Diagnostic::error(
            "bad-prime",
            Tr::tr("for this die a primed value is the position of a face, from 0 to %1").arg(die.sides() - 1))};
    if (*face < -limits::number || *face > limits::number)
        throw RollFailure{
            Diagnostic::error("bad-prime", Tr::tr("a primed value may be at most %L1").arg(limits::number))};
    return *face;
}

qsizetype RolledPool::throwDie(bool isBonus) {
    if (m_roll.throws.size() == limits::throws)
        throw RollFailure{
            Diagnostic::error("limit", Tr::tr("this roll needs more than %L1 throws").arg(limits::throws))};
    m_roll.throws.append({.face = drawFace(), .term = m_term, .isBonus = isBonus});
    return m_roll.throws.size() - 1;
}

qsizetype RolledPool::throwAgain(qsizetype thrown, const Reroll& reroll) {
    do {
        m_roll.throws[thrown].isRerolled = true;
        thrown = throwDie(m_roll.throws.at(thrown).isBonus);
    } while (reroll.rulesOut(faceOf(thrown)));
    return thrown;
}

void RolledPool::addDie(qsizetype thrown, qint64 value) {
    m_kept.push_back({faceOf(thrown), value});
    m_throwsOfKept.push_back({thrown});
}

void RolledPool::rerollDie(size_t place, const Reroll& reroll) {
    for (const qsizetype thrown : m_throwsOfKept[place])
        m_roll.throws[thrown].isRerolled = true;
    const qsizetype thrown = throwAgain(m_throwsOfKept[place].first(), reroll);
    m_kept[place] = {faceOf(thrown), faceOf(thrown)};
    m_throwsOfKept[place] = {thrown};
}

void RolledPool::drop(const std::vector<bool>& isDropped) {
    size_t kept = 0;
    for (size_t place = 0; place < m_kept.size(); ++place) {
        if (isDropped[place]) {
            for (const qsizetype thrown : m_throwsOfKept[place])
                m_roll.throws[thrown].isDropped = true;
        } else if (kept++ < place) {
            m_kept[kept - 1] = m_kept[place];
            m_throwsOfKept[kept - 1] = m_throwsOfKept[place];
        }
    }
    m_kept.resize(kept);
    m_throwsOfKept.resize(kept);
}

template <class Order>
void RolledPool::dropExtremes(qint64 count, Order order, Ties ties) {
    if (count == 0)
        return;

    std::vector<size_t> places(m_kept.size());
    std::iota(places.begin(), places.end(), 0);
    std::nth_element(places.begin(), places.begin() + count - 1, places.end(), [&](size_t a, size_t b) {
        if (m_kept[a].value != m_kept[b].value)
            return order(m_kept[a].value, m_kept[b].value);
        if (m_modifiers.testsFaces && m_kept[a].face != m_kept[b].face)
            return order(m_kept[a].face, m_kept[b].face);
        return ties == Ties::LaterFirst ? a > b : a < b;
    });
    std::vector<bool> isDropped(m_kept.size());
    for (qint64 i = 0; i < count; ++i)
        isDropped[places[i]] = true;
    drop(isDropped);
}

void RolledPool::markThrows() {
    if (!m_modifiers.count && !m_modifiers.criticalSuccess.isSet() && !m_modifiers.criticalFailure.isSet())
        return;

    for (size_t place = 0; place < m_kept.size(); ++place) {
        const Throws& throws = m_throwsOfKept[place];
        const auto standing = std::ranges::find_if(throws, [this](qsizetype thrown) {
            return !m_roll.throws.at(thrown).isRerolled && !m_roll.throws.at(thrown).isDropped;
        });
        if (standing == throws.end())
            continue;

        Throw& marked = m_roll.throws[*standing];
        const PoolDie& die = m_kept[place];
        if (m_modifiers.count) {
            marked.isSuccess = m_modifiers.score(die) > 0;
            marked.isFailure = m_modifiers.score(die) < 0;
        }
        marked.isCriticalSuccess |= m_modifiers.criticalSuccess.matches(die.face);
        marked.isCriticalFailure |= m_modifiers.criticalFailure.matches(die.face);
    }
}

// The throws of a member stay together, in the place of its total.
void RolledPool::sortThrows(const std::vector<std::pair<qint64, Throws>>& members) {
    QList<qsizetype>& order = m_roll.shownOrder;
    while (order.size() < m_roll.throws.size())
        order << order.size();

    std::vector<qint64> keys;
    for (qsizetype thrown = m_firstThrow; thrown < m_roll.throws.size(); ++thrown)
        keys.push_back(faceOf(thrown));
    for (const auto& [total, throws] : members) {
        for (const qsizetype thrown : throws)
            keys[thrown - m_firstThrow] = total;
    }
    const qint64 direction = m_modifiers.sorting == Sorting::Rising ? 1 : -1;
    std::stable_sort(order.begin() + m_firstThrow, order.end(), [&](qsizetype a, qsizetype b) {
        return direction * keys[a - m_firstThrow] < direction * keys[b - m_firstThrow];
    });
}

} // namespace chancery::dice
