#include "core/bingo/generators/Exclusions.h"

#include "core/bingo/Fields.h"

#include <QHash>

namespace chancery::bingo {
namespace {

QStringList labelsOf(const Goal& goal) {
    QStringList labels{squareText(goal, Generator::Fair), goal.key};
    for (const JsonMember& field : goal.entry.members()) {
        if (const QString key = field.key.toLower(); key == u"key" || key == u"id")
            labels << plainText(field.value);
    }
    labels.removeAll(QString());
    labels.removeDuplicates();
    return labels;
}

} // namespace

Exclusions::Exclusions(const GoalList& list) : bans(list.goals.size()) {
    QHash<QString, QList<int>> rowsByLabel;
    QHash<QString, int> sharedBans;
    int banCount = 0;
    const auto share = [&](int row, const QString& what) {
        if (!sharedBans.contains(what))
            sharedBans.insert(what, banCount++);
        bans[row].push_back(sharedBans[what]);
    };

    for (int row = 0; row < list.goals.size(); ++row) {
        for (const QString& label : labelsOf(list.goals[row]))
            rowsByLabel[label] << row;
    }
    for (int row = 0; row < list.goals.size(); ++row) {
        const Goal& goal = list.goals[row];
        if (const QString name = squareText(goal, Generator::Fair); rowsByLabel.value(name).size() > 1)
            share(row, "name:" + name);
        if (const Json group = goal.entry["group"]; !group.isNull() && group != Json(""))
            share(row, "group:" + plainText(group));

        for (const Json& reference : namesIn(goal.entry["excludes"])) {
            const QList<int> others = rowsByLabel.value(plainText(reference));
            if (others.isEmpty())
                dangling.append({row, plainText(reference)});
            for (const int other : others) {
                bans[row].push_back(banCount);
                bans[other].push_back(banCount++);
            }
        }
    }
}

} // namespace chancery::bingo
