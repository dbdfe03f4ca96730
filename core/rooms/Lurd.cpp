#include "core/rooms/Lurd.h"

namespace chancery::rooms {

std::optional<QString> expandRuns(QStringView text, qsizetype mostCharacters) {
    constexpr qsizetype deepest = 16;
    struct Group {
        qsizetype start = 0;
        qsizetype count = 1;
    };
    QString result;
    QList<Group> open;
    std::optional<qsizetype> count;
    for (const QChar character : text) {
        if (character >= u'0' && character <= u'9') {
            count = std::min(count.value_or(0) * 10 + character.digitValue(), mostCharacters + 1);
            continue;
        }
        Group group{result.size(), std::exchange(count, std::nullopt).value_or(1)};
        if (character == u'(') {
            open << group;
            if (open.size() > deepest)
                return std::nullopt;
            continue;
        }
        if (character != u')')
            result += character;
        else if (!open.isEmpty())
            group = open.takeLast();
        else
            return std::nullopt;
        if (group.count == 0 || group.start + (result.size() - group.start) * group.count > mostCharacters)
            return std::nullopt;
        if (group.count > 1)
            result += result.sliced(group.start).repeated(group.count - 1);
    }
    return open.isEmpty() && !count ? std::optional(result) : std::nullopt;
}

std::optional<Direction> directionOfLetter(QChar letter) {
    const qsizetype index = QStringView(u"urdl").indexOf(letter.toLower());
    return index < 0 ? std::nullopt : std::optional(allDirections[index]);
}

QChar letterOf(Direction direction) {
    return u"urdl"[static_cast<int>(direction)];
}

QString lurdOf(const Puzzle& puzzle, const Layout& layout) {
    return QString::fromStdString(replay(puzzle, layout.start, layout.moves).lurd);
}

} // namespace chancery::rooms
