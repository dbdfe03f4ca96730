#include "core/bingo/update/ScriptEditor.h"

#include "core/bingo/checks/Places.h"
#include "core/bingo/update/Diff.h"
#include "core/bingo/update/Literals.h"
#include "core/bingo/update/TextEdits.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"

namespace chancery::bingo {
namespace {

/// What makes an item the same one after an edit: a goal's name, or else its whole value.
QString identityOf(const Json& item) {
    for (const char* key : {"name", "Desc"}) {
        if (item[key].isString())
            return item[key].toString();
    }
    return plainText(item);
}

/// The items of an array, each under its identity, or the members of an object.
Json::Object labelled(const Json& container) {
    Json::Object parts = container.members();
    for (const Json& item : container.items())
        parts.append({identityOf(item), item});
    return parts;
}

QStringList labelsIn(const Json::Object& parts) {
    QStringList labels;
    for (const JsonMember& part : parts)
        labels << part.key;
    return labels;
}

/// How likely it is that `after` is `before` under a new name.
qsizetype likeness(const JsonMember& before, const JsonMember& after) {
    const auto isKept = [&after](const JsonMember& field) { return after.value[field.key] == field.value; };
    const qsizetype commonStart = std::ranges::mismatch(before.key, after.key).in1 - before.key.begin();
    return commonStart + 10 * std::ranges::count_if(before.value.members(), isKept);
}

class ScriptEditor {
public:
    ScriptEditor(const Literal& root, const GoalList& before, const GoalList& after) : m_shape(before.shape()) {
        const Json old = assemble(before);
        const Json wanted = assemble(after);
        const Level level = before.hasTiers() ? Level::Frame : Level::Goals;
        findGoals(&root, old, level);
        for (const Goal& goal : before.goals)
            ++m_surplus[labelOf(goal)];
        for (const Goal& goal : after.goals)
            --m_surplus[labelOf(goal)];
        change(&root, old, wanted, level);
    }

    const TextEdits& edits() const { return m_edits; }
    /// The first goal, or other part, that is not written out where it could be changed.
    const std::optional<QString>& obstacle() const { return m_obstacle; }

private:
    /// A frame holds tiers, which are known by their place. Goals may move between them, and values only change.
    enum class Level { Frame, Goals, Value };
    struct WrittenGoal {
        const Literal* container;
        qsizetype item;
        Json value;
    };
    using Pairs = QList<std::pair<int, int>>;

    QString labelOf(const Goal& goal) const {
        return m_shape == Shape::Keyed ? goal.key : identityOf(goal.entry.toJson());
    }
    static Level levelInFrame(const Json& part) { return part.isArray() ? Level::Goals : Level::Frame; }

    static Json::Object byPlace(const Json& frame) {
        Json::Object parts = frame.members();
        for (const Json& item : frame.items())
            parts.append({QString::number(parts.size()), item});
        return parts;
    }

    /// For each part of the value, the items that write it. A key can be written twice, and then the last counts.
    static QList<QList<qsizetype>> itemsOfParts(const Literal& container, const Json::Object& parts) {
        QHash<QString, QList<qsizetype>> byKey;
        for (qsizetype item = 0; item < container.items.size(); ++item)
            byKey[container.kind == Literal::Kind::Array ? QString::number(item) : container.items[item].key] << item;
        QList<QList<qsizetype>> items;
        for (const JsonMember& part : parts)
            items << byKey.value(container.kind == Literal::Kind::Array ? QString::number(items.size()) : part.key);
        return items;
    }

    void findGoals(const Literal* literal, const Json& value, Level level) {
        if (!literal)
            return;
        if (level == Level::Frame) {
            for (const JsonMember& part : byPlace(value))
                findGoals(literal->child(part.key), part.value, levelInFrame(part.value));
            return;
        }

        const Json::Object goals = labelled(value);
        const QList<QList<qsizetype>> items = itemsOfParts(*literal, goals);
        for (qsizetype at = 0; at < goals.size(); ++at) {
            if (items[at].isEmpty() || !literal->items[items[at].last()].value)
                continue;
            m_written.insert(goals[at].key, {literal, items[at].last(), goals[at].value});
            m_someGoal = literal->items[items[at].last()].value;
        }
    }

    void refuse(const QString& what) {
        if (!m_obstacle)
            m_obstacle = m_goal.isEmpty() ? what : m_goal;
    }

    void change(const Literal* literal, const Json& before, const Json& after, Level level) {
        if (level == Level::Goals ? before == after : isSameValue(before, after))
            return;
        if (literal && m_changed.contains(literal)) // Two goals can be one variable.
            return;

        m_changed << literal;
        const Literal::Kind kind = literal ? literal->kind : Literal::Kind::Computed;
        const bool keepsKind = (kind == Literal::Kind::Array && before.isArray() && after.isArray()) ||
                               (kind == Literal::Kind::Object && before.isObject() && after.isObject());
        if (keepsKind && level == Level::Frame)
            changeFrame(*literal, before, after);
        else if (keepsKind)
            changeParts(*literal, before, after, level);
        else if (kind == Literal::Kind::Computed || (kind == Literal::Kind::Scalar && literal->scalar != before))
            refuse(firstDifference(before, after));
        else
            m_edits.replace(*literal->file, literal->begin, literal->end, newText(after, literal, *literal));
    }

    static QString firstDifference(const Json& before, const Json& after) {
        const Json::Object old = labelled(before);
        for (const JsonMember& part : labelled(after)) {
            if (!old.contains(part))
                return part.value.isArray() ? firstDifference(before.at(after.items().indexOf(part.value)), part.value)
                                            : part.key;
        }
        const Json::Object wanted = labelled(after);
        const auto gone =
            std::ranges::find_if(old, [&wanted](const JsonMember& part) { return !wanted.contains(part); });
        return gone == old.end() ? identityOf(after) : gone->key;
    }

    void changeFrame(const Literal& literal, const Json& before, const Json& after) {
        const Json old = Json::object(byPlace(before));
        const Json wanted = Json::object(byPlace(after));
        QSet<qsizetype> removed;
        for (qsizetype item = 0; item < literal.items.size() && before.isObject(); ++item) {
            if (old.contains(literal.items[item].key) && !wanted.contains(literal.items[item].key))
                removed << item;
        }
        qsizetype last = literal.items.size() - 1;
        while (removed.contains(last))
            --last;

        TextEdits::Insertions insertions;
        QHash<const Literal*, Json> settled;
        for (const JsonMember& part : wanted.members()) {
            const Literal* written = literal.child(part.key);
            const Literal* reference = literal.assigned.value(part.key);
            const bool isAssigned = literal.kind == Literal::Kind::Array && !literal.assigned.isEmpty();
            if (written && reference && settled.contains(written)) {
                // Two tiers can be one variable. Once they differ, the later needs goals of its own.
                if (part.value != settled[written])
                    m_edits.replace(*reference->file, reference->begin, reference->end,
                                    editedCopy(*written, written->begin, old[part.key], part.value, Level::Goals));
            } else if (!written && isAssigned && old[part.key].isNull() && !part.value.isNull()) {
                assignTier(literal, part);
            } else if (!written && !old.contains(part.key) && literal.assigned.isEmpty()) {
                insertions[last] << newItem(literal, last, part, Level::Value);
            } else {
                change(written, old[part.key], part.value, levelInFrame(part.value));
                settled.insert(written, part.value);
            }
        }
        m_edits.changeItems(literal, removed, insertions);
    }

    /// A tier that the file lacks gets a statement like that of the nearest tier, in the line before it.
    void assignTier(const Literal& list, const JsonMember& tier) {
        QStringList keys = list.assigned.keys();
        const auto distance = [&tier](const QString& key) {
            const int ahead = key.toInt() - tier.key.toInt();
            return std::pair(ahead < 0, std::abs(ahead));
        };
        const QString nearest = std::ranges::min(keys, {}, distance);
        const Literal& model = *list.assigned[nearest];
        const qsizetype start = model.file->text.lastIndexOf(u'\n', model.begin) + 1;
        QString statement = model.between(start, model.begin);
        if (!statement.contains(u'[' + nearest + u']'))
            return refuse(firstDifference({}, tier.value));

        statement.replace(u'[' + nearest + u']', u'[' + tier.key + u']');
        m_edits.replace(*model.file, start, start,
                        statement + newText(tier.value, model.resolved(), *model.resolved()) + u';' +
                            lineEndOf(model.file->text));
    }

    /// Pairs the parts that are the same one before and after, in rising order.
    Pairs pairParts(const Json::Object& before, const Json::Object& after, bool mayRename, Level level) const {
        Pairs common = commonItems(labelsIn(before), labelsIn(after));
        if (!mayRename)
            return common;

        constexpr int farthest = 50;
        const auto surplusOf = [&](const JsonMember& part, int otherwise) {
            return level == Level::Goals ? m_surplus.value(part.key) : otherwise;
        };
        common.append({static_cast<int>(before.size()), static_cast<int>(after.size())});
        Pairs pairs;
        std::pair<int, int> next;
        for (const auto& [x, y] : std::as_const(common)) {
            // Between two that stay, one whose name is gone may be one whose name is new.
            for (int added = next.second; added < y; ++added) {
                int best = -1;
                const int spare = std::max(0, (x - next.first) - (y - added));
                for (int gone = next.first; gone < x && gone < next.first + farthest; ++gone) {
                    const bool mayBe = surplusOf(before[gone], 1) > 0 && surplusOf(after[added], -1) < 0;
                    if (mayBe && (best < 0 || (gone <= next.first + spare && likeness(before[gone], after[added]) >
                                                                                 likeness(before[best], after[added]))))
                        best = gone;
                }
                if (best >= 0) {
                    pairs.append({best, added});
                    next.first = best + 1;
                }
            }
            pairs.append({x, y});
            next = {x + 1, y + 1};
        }
        pairs.removeLast();
        return pairs;
    }

    /// The order of a goal's fields is no edit.
    static Json::Object inOrderOf(const Json& before, const Json& after) {
        Json::Object ordered;
        for (const JsonMember& member : before.members()) {
            if (after.contains(member.key))
                ordered.append({member.key, after[member.key]});
        }
        for (const JsonMember& member : after.members()) {
            if (!before.contains(member.key))
                ordered << member;
        }
        return ordered;
    }

    void changeParts(const Literal& literal, const Json& before, const Json& after, Level level) {
        const bool areFields = before.isObject() && level == Level::Value;
        const Json::Object old = labelled(before);
        const Json::Object wanted = areFields ? inOrderOf(before, after) : labelled(after);
        const QList<QList<qsizetype>> items = itemsOfParts(literal, old);
        Pairs pairs = pairParts(old, wanted, !areFields, level);
        pairs.append({static_cast<int>(old.size()), static_cast<int>(wanted.size())});

        QSet<qsizetype> removed;
        TextEdits::Insertions insertions;
        qsizetype previous = -1;
        bool isPastWritten = false;
        int x = 0;
        int y = 0;
        for (const auto& [nextX, nextY] : std::as_const(pairs)) {
            for (; x < nextX; ++x) {
                if (items[x].isEmpty())
                    refuse(old[x].key);
                removed.unite({items[x].begin(), items[x].end()});
            }
            for (; y < nextY; ++y) {
                if (isPastWritten && !areFields)
                    refuse(wanted[y].key);
                insertions[previous] << newItem(literal, previous, wanted[y], level);
            }
            if (x == old.size())
                break;

            changePart(literal, items[x], old[x], wanted[y], level);
            isPastWritten = items[x].isEmpty();
            previous = items[x].value(0, previous);
            ++x;
            ++y;
        }
        m_edits.changeItems(literal, removed, insertions);
    }

    void changePart(const Literal& container, const QList<qsizetype>& items, const JsonMember& before,
                    const JsonMember& after, Level level) {
        const bool isObject = container.kind == Literal::Kind::Object;
        for (qsizetype at = 0; at < items.size() && isObject && before.key != after.key; ++at) {
            const Literal::Item& item = container.items[items[at]];
            m_edits.replace(*container.file, item.begin, item.keyEnd, keyLike(after.key, container, item));
        }

        if (level == Level::Goals)
            m_goal = isObject ? before.key : identityOf(before.value);
        const Literal::Item item = container.items.value(items.isEmpty() ? -1 : items.last());
        if (!items.isEmpty() && !item.value && !after.value.isNull()) // A hole is filled.
            m_edits.replace(*container.file, item.begin, item.end, newText(after.value, m_someGoal, container));
        else
            change(item.value ? item.value->resolved() : nullptr, before.value, after.value, Level::Value);
        if (level == Level::Goals)
            m_goal.clear();
    }

    QString newText(const Json& value, const Literal* model, const Literal& container) const {
        const bool showsNothing = container.items.isEmpty() && !container.scalar.isString() && m_someGoal;
        return literalLike(value, model, showsNothing ? *m_someGoal : container);
    }

    QString newItem(const Literal& container, qsizetype previous, const JsonMember& part, Level level) {
        if (level == Level::Goals && m_written.contains(part.key))
            return movedText(m_written[part.key], part.value);

        const Literal::Item* neighbour =
            container.items.isEmpty() ? nullptr : &container.items[std::max<qsizetype>(0, previous)];
        if (container.kind == Literal::Kind::Object)
            return memberLike(part, container, neighbour);
        const Literal* model = neighbour ? neighbour->value : nullptr;
        return newText(part.value, !model && level == Level::Goals ? m_someGoal : model, container);
    }

    QString movedText(const WrittenGoal& goal, const Json& after) {
        const Literal::Item& item = goal.container->items[goal.item];
        return editedCopy(*item.value, item.begin, goal.value, after, Level::Value);
    }

    /// The text from `begin` to the literal's end, changed in the copy alone.
    QString editedCopy(const Literal& literal, qsizetype begin, const Json& before, const Json& after, Level level) {
        TextEdits others = std::exchange(m_edits, {});
        QSet<const Literal*> changed = std::exchange(m_changed, {});
        change(&literal, before, after, level);
        m_changed = std::move(changed);
        return std::exchange(m_edits, std::move(others)).applied(*literal.file, begin, literal.end);
    }

    Shape m_shape;
    QHash<QString, WrittenGoal> m_written;
    QHash<QString, int> m_surplus; ///< How many more goals had each name before than have it after.
    const Literal* m_someGoal = nullptr;
    QSet<const Literal*> m_changed;
    QString m_goal; ///< The one that is being changed.
    std::optional<QString> m_obstacle;
    TextEdits m_edits;
};

} // namespace

Result<QStringList> editScript(const ScriptTree& tree, const GoalList& before, const GoalList& after) {
    const Literal unwritten;
    const ScriptEditor editor(tree.bingoList() ? *tree.bingoList() : unwritten, before, after);
    if (const std::optional<QString>& obstacle = editor.obstacle())
        return cannotUpdate(*obstacle);

    QStringList texts;
    for (const ScriptFile& file : tree.files())
        texts << editor.edits().applied(file, 0, file.text.size());
    return texts;
}

Diagnostic cannotUpdate(const QString& what) {
    return Diagnostic::error("cannot-update",
                             Tr::tr("%1 cannot be changed in place, because the script computes it or does more to its "
                                    "list; export a whole new game file (--to js)")
                                 .arg(quoted(what)));
}

bool isSameValue(const Json& first, const Json& second) {
    if (first.isArray() && second.isArray())
        return std::ranges::equal(first.items(), second.items(), isSameValue);
    if (!first.isObject() || !second.isObject())
        return first == second;

    const auto isInSecond = [&second](const JsonMember& member) {
        return second.contains(member.key) && isSameValue(member.value, second[member.key]);
    };
    return first.members().size() == second.members().size() &&
           (first == second || std::ranges::all_of(first.members(), isInSecond));
}

} // namespace chancery::bingo
