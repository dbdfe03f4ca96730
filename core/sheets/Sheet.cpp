#include "core/sheets/Sheet.h"

#include <QSet>

namespace chancery::sheets {
namespace {

qsizetype rolesNamedIn(const SheetRow& row, const HeadingRole& roleOf) {
    QSet<int> roles;
    for (const QString& cell : row.cells) {
        if (const std::optional<int> role = cell.isEmpty() ? std::nullopt : roleOf(cell))
            roles << *role;
    }
    return roles.size();
}

void forEachCell(const CsvRows& written, const CsvRows& texts, const auto& visit) {
    for (qsizetype row = 0; row < written.size(); ++row) {
        for (qsizetype column = 0; column < written[row].size(); ++column)
            visit(written[row][column], texts[row][column]);
    }
}

} // namespace

Spellings spellingsOf(const CsvRows& written, const CsvRows& texts, UsualSpelling usual) {
    Spellings spellings;
    forEachCell(written, texts, [&](const QString& spelling, const QString& text) {
        if (!text.isEmpty() && spelling != usual(text))
            spellings.insert(text, {});
    });
    if (spellings.isEmpty())
        return spellings;

    forEachCell(written, texts, [&spellings](const QString& spelling, const QString& text) {
        if (const auto found = spellings.find(text); found != spellings.end())
            *found << spelling;
    });
    return spellings;
}

void respell(CsvRows& texts, const Spellings& spellings, UsualSpelling usual) {
    QHash<QString, qsizetype> timesWritten;
    for (QStringList& row : texts) {
        for (QString& text : row) {
            const QStringList known = spellings.value(text);
            text = known.isEmpty() ? usual(text) : known.value(timesWritten[text]++, usual(text));
        }
    }
}

Json spellingsAsJson(const Spellings& spellings) {
    QStringList texts = spellings.keys();
    texts.sort();
    Json::Object members;
    for (const QString& text : std::as_const(texts))
        members.append({text, spellings[text]});
    return Json::object(members);
}

Spellings spellingsFromJson(const Json& json) {
    Spellings spellings;
    for (const JsonMember& member : json.members())
        spellings.insert(member.key, member.value.toStringList());
    return spellings;
}

HeaderGuess findHeader(const Grid& grid, const HeadingRole& roleOf) {
    return findHeaderBy(grid, [&](qsizetype row) { return rolesNamedIn(grid.rows[row], roleOf); });
}

HeaderGuess findHeaderBy(const Grid& grid, const std::function<qsizetype(qsizetype row)>& countRoles) {
    constexpr int candidates = 20;
    HeaderGuess best;
    int tried = 0;
    for (qsizetype row = 0; row < grid.rows.size() && tried < candidates; ++row) {
        if (grid.rows[row].isBlank())
            continue;
        ++tried;
        if (const qsizetype roles = countRoles(row); roles > best.roles)
            best = {row, roles};
    }
    return best;
}

Sheet sheetOf(const Grid& grid, qsizetype headerRow) {
    Sheet sheet;
    QStringList headings;
    for (qsizetype i = 0; i < grid.rows.size(); ++i) {
        const SheetRow& row = grid.rows[i];
        if (i < headerRow) {
            sheet.titles << row.cells;
        } else if (i == headerRow) {
            headings = withoutTrailingBlanks(row.cells);
            sheet.header = row;
        } else if (!row.isBlank() && withoutTrailingBlanks(row.cells) != headings) {
            sheet.rows << row;
        }
    }
    return sheet;
}

QString headingKey(const QString& heading) {
    QString key;
    int depth = 0;
    for (const QChar character : heading.toLower()) {
        if (character == u'(')
            ++depth;
        else if (character == u')' && depth > 0)
            --depth;
        else if (depth == 0 && character.isLetterOrNumber())
            key += character;
    }
    return key;
}

} // namespace chancery::sheets
