#include "core/encounters/formats/Layout.h"

#include "core/common/Tr.h"
#include "core/encounters/Cells.h"
#include "core/encounters/tables/OwnTable.h"

#include <QSet>

#include <algorithm>

namespace chancery::encounters {
namespace {

using sheets::Grid;
using sheets::SheetRow;

Heading headingWithChoice(const QString& heading, const sheets::ColumnChoices& choices) {
    const QString chosen = heading.isEmpty() ? QString() : sheets::chosenRole(choices, heading);
    return chosen.isEmpty() ? readHeading(heading) : Heading{roleWithId(chosen), -1};
}

bool isKnown(const Heading& heading) {
    return heading.role != ColumnRole::Extra || heading.rank < 0;
}

/// A blank column of any other role would decide what kind of sheet it is.
bool mayBeBlank(ColumnRole role) {
    using enum ColumnRole;
    return role == Name || role == Id || role == Quantity || role == Notes || role == OnlyWhen;
}

bool hasRangeBelow(const Grid& grid, qsizetype row, qsizetype column) {
    constexpr qsizetype rowsToSee = 30;
    return std::ranges::any_of(grid.rows.mid(row + 1, rowsToSee),
                               [column](const SheetRow& below) { return isRangeLike(below.cell(column)); });
}

/// Twice the roles that a row names, and one more unless it is a single word such as the title "Encounters". A die
/// counts only above ranges, since `2d4` is also a quantity.
qsizetype headerScore(const Grid& grid, qsizetype row, const sheets::ColumnChoices& choices) {
    constexpr qsizetype mostCellsToSee = 1000;
    const QStringList cells = grid.rows[row].cells.mid(0, mostCellsToSee);
    QSet<int> roles;
    QSet<QString> texts;
    bool isChosen = false;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const Heading heading = headingWithChoice(cells[column], choices);
        const bool isRoll =
            heading.role == ColumnRole::Roll || heading.role == ColumnRole::Low || heading.role == ColumnRole::High;
        if (isKnown(heading) && (!isRoll || heading.rank < 0 || hasRangeBelow(grid, row, column)))
            roles << static_cast<int>(heading.role);
        isChosen |= heading.rank < 0;
        texts << cells[column];
    }

    texts.remove({});
    if (roles.isEmpty() || (!isChosen && WrittenRange::parse(cells.first())))
        return 0;
    return 2 * roles.size() + (texts.size() > 1 ? 1 : 0);
}

/// The width of the left part, where the header is one set of headings several times over; else 0.
qsizetype foldWidth(const QStringList& headings) {
    constexpr qsizetype widestPart = 50;
    const auto isMain = [](const QString& heading) {
        const ColumnRole role = readHeading(heading).role;
        return role == ColumnRole::Roll || role == ColumnRole::Name;
    };
    for (qsizetype width = 1; width < std::min(headings.size(), widestPart); ++width) {
        bool repeats = true;
        const qsizetype wholeParts = (headings.size() + width - 1) / width * width;
        for (qsizetype column = width; column < wholeParts && repeats; ++column)
            repeats = headings.value(column).compare(headings[column % width], Qt::CaseInsensitive) == 0;
        if (repeats && std::ranges::any_of(headings.first(width), isMain))
            return width;
    }
    return 0;
}

void unfold(sheets::Sheet& sheet) {
    const QStringList headings = sheets::withoutTrailingBlanks(sheet.header.cells);
    const qsizetype width = foldWidth(headings);
    if (width == 0)
        return;

    QList<SheetRow> rows;
    for (qsizetype start = 0; start < headings.size(); start += width) {
        const bool isLastPart = start + width >= headings.size();
        for (const SheetRow& row : std::as_const(sheet.rows)) {
            if (const SheetRow part{row.number, row.cells.mid(start, isLastPart ? -1 : width)}; !part.isBlank())
                rows << part;
        }
    }
    sheet.header.cells = headings.first(width);
    sheet.rows = rows;
}

class LayoutMaker {
public:
    explicit LayoutMaker(const sheets::ColumnChoices& choices) : m_choices(choices) {}

    Layout withHeader(const Grid& grid, qsizetype headerRow) {
        m_layout.sheet = sheets::sheetOf(grid, headerRow);
        unfold(m_layout.sheet);
        warnOfRowsAbove();
        readHeadings();
        keepBestOfEachRole();
        findTicks();
        checkRolls();
        findRollsByCells();
        findResults();
        return finished();
    }

    Layout withoutHeader(const Grid& grid) {
        m_layout.sheet.rows = grid.rows;
        m_layout.sheet.rows.removeIf([](const SheetRow& row) { return row.isBlank(); });
        readHeadings();

        const auto suggest = [this](qsizetype column, ColumnRole role) {
            if (!m_layout.has(role) && !isChosen(column))
                roles()[column] = role;
        };
        const bool isTable = startsWithRanges(grid);
        if (isTable)
            suggest(0, ColumnRole::Roll);
        suggest(isTable ? 1 : 0, ColumnRole::Name);
        m_layout.isGuess = roles().size() > (isTable ? 2 : 1);
        keepBestOfEachRole();
        findTicks();
        findRollsByCells();
        return finished();
    }

    /// Gives the roles only so that the user can see what there is to choose from.
    Layout unknown(const Grid& grid) {
        m_layout.sheet =
            sheets::sheetOf(grid, std::ranges::find_if_not(grid.rows, &SheetRow::isBlank) - grid.rows.begin());
        readHeadings();
        roles().fill(ColumnRole::Extra);
        return finished();
    }

private:
    QList<ColumnRole>& roles() { return m_layout.roles; }
    const QList<SheetRow>& rows() const { return m_layout.sheet.rows; }
    QString headingOf(qsizetype column) const { return m_layout.sheet.header.cell(column); }
    bool isChosen(qsizetype column) const { return m_ranks[column] < 0; }
    bool isFree(qsizetype column) const { return m_layout.roles[column] == ColumnRole::Extra && !isChosen(column); }

    qsizetype countCells(qsizetype column, bool (*test)(const QString&)) const {
        return std::ranges::count_if(rows(), [&](const SheetRow& row) { return test(row.cell(column)); });
    }
    qsizetype countFilled(qsizetype column) const { return rows().size() - countCells(column, isNoRange); }
    bool hasTwoEnds(qsizetype column) const {
        return std::ranges::any_of(rows(), [column](const SheetRow& row) {
            return WrittenRange::parse(row.cell(column)).value_or(WrittenRange()).hasTwoEnds;
        });
    }

    void warnOfRowsAbove() {
        constexpr qsizetype usualTitles = 2;
        const auto count = std::ranges::count_if(m_layout.sheet.titles, [](const QStringList& cells) {
            return !SheetRow{0, cells}.isBlank();
        });
        const bool isOneColumn = sheets::withoutTrailingBlanks(m_layout.sheet.header.cells).size() == 1;
        if (count <= (isOneColumn ? 0 : usualTitles))
            return;
        m_layout.isGuess = true;
        m_layout.warnings << Diagnostic::warning(
            "rows-above-header",
            Tr::tr("this row was taken for the header, so %n row(s) above it are left out", nullptr, int(count)),
            {.row = m_layout.sheet.header.number});
    }

    /// Cells without a heading continue a tag or terrain column to their left.
    void readHeadings() {
        QStringList& headings = m_layout.sheet.header.cells;
        headings = sheets::withoutTrailingBlanks(headings);
        for (const SheetRow& row : rows())
            headings.resize(std::max(headings.size(), sheets::withoutTrailingBlanks(row.cells).size()));

        for (qsizetype column = 0; column < headings.size(); ++column) {
            const bool isUnnamed = headings[column].isEmpty();
            Heading heading =
                headingWithChoice(isUnnamed ? sheets::unnamedColumn(column) : headings[column], m_choices);
            const ColumnRole left = roles().value(column - 1, ColumnRole::Extra);
            const bool runsOn =
                m_layout.sheet.header.number > 0 && (left == ColumnRole::Tag || left == ColumnRole::Terrain);
            if (isUnnamed && runsOn && !isKnown(heading))
                heading = {left, m_ranks.last()};
            roles() << heading.role;
            m_ranks << heading.rank;

            if (!isChosen(column) && !mayBeBlank(heading.role) && isBlankColumn(column))
                roles().last() = isUnnamed ? ColumnRole::Ignored : ColumnRole::Extra;
        }
    }

    bool isBlankColumn(qsizetype column) const {
        return std::ranges::all_of(rows(), [column](const SheetRow& row) { return row.cell(column).isEmpty(); });
    }

    void keepBestOfEachRole() {
        using enum ColumnRole;
        for (const qsizetype column : m_layout.columnsOf(Chance)) {
            if (!isChosen(column) && hasTwoEnds(column))
                roles()[column] = Roll;
        }
        for (const ColumnRole role : {Id, Name, Chance, Factor, OnlyWhen, Quantity, Notes, Terrain}) {
            QList<qsizetype> columns = m_layout.columnsOf(role);
            if (role == Terrain) // A chosen one is added to the one that was found.
                columns.removeIf([this](qsizetype column) { return isChosen(column); });
            std::ranges::stable_sort(columns, {}, [this](qsizetype column) { return m_ranks[column]; });
            for (const qsizetype column : columns.mid(1)) {
                const bool isAsGood = m_ranks[column] == m_ranks[columns.first()];
                if (role == Name && isAsGood && isChosen(column) && (m_layout.has(Roll) || m_layout.has(Low)))
                    roles()[column] = roles()[columns.first()] = Result;
                else if (role != Terrain || !isAsGood)
                    roles()[column] = Extra;
            }
        }

        // A chance would decide the odds before a factor, against the user's word.
        const qsizetype factor = m_layout.columnOf(Factor);
        const qsizetype chance = m_layout.columnOf(Chance);
        if (factor >= 0 && chance >= 0 && isChosen(factor) && !isChosen(chance))
            roles()[chance] = Extra;
    }

    void findTicks() {
        const auto isTick = [](const QString& cell) { return readTick(cell).has_value(); };
        for (qsizetype column = 0; column < roles().size(); ++column) {
            const bool isChosenTag = roles()[column] == ColumnRole::Terrain && isChosen(column);
            if (!isChosenTag && !(isFree(column) && isTickHeading(headingOf(column))))
                continue;
            const qsizetype others = rows().size() - countCells(column, isTick);
            if (others == 0)
                roles()[column] = ColumnRole::Tick;
            else if (!isChosenTag && 2 * others < countFilled(column))
                warnOfOddTick(column);
        }
    }

    void warnOfOddTick(qsizetype column) {
        const auto odd =
            std::ranges::find_if(rows(), [column](const SheetRow& row) { return !readTick(row.cell(column)); });
        m_layout.isGuess = true;
        m_layout.warnings << Diagnostic::warning(
            "odd-tick",
            Tr::tr("\"%1\" is neither yes nor no, so the column \"%2\" is not read as a terrain; write x, or nothing")
                .arg(excerpt(odd->cell(column)), excerpt(headingOf(column))),
            {.row = odd->number});
    }

    /// "Range" may be a weapon's and "Hit Dice (d8)" a monster's, and an end of a roll needs its other end.
    void checkRolls() {
        for (qsizetype column = 0; column < roles().size(); ++column) {
            const ColumnRole role = roles()[column];
            if (role != ColumnRole::Roll && role != ColumnRole::Low && role != ColumnRole::High)
                continue;
            const DieInHeading found = findDie(headingOf(column));
            const bool isBareDie = !found.die.isEmpty() && found.words.isEmpty();
            const bool hasRanges = isChosen(column) || isBareDie || countCells(column, isRangeLike) > 0;
            if (!hasRanges || (role != ColumnRole::Roll && otherEnd(column) < 0))
                roles()[column] = ColumnRole::Extra;
        }
    }

    qsizetype otherEnd(qsizetype column) const {
        const ColumnRole wanted = m_layout.roles[column] == ColumnRole::Low ? ColumnRole::High : ColumnRole::Low;
        QList<qsizetype> others = m_layout.columnsOf(wanted);
        others.removeIf([&](qsizetype other) { return m_ranks[other] != m_ranks[column]; });
        const auto toTheRight = std::ranges::upper_bound(others, column);
        return toTheRight != others.end() ? *toTheRight : others.value(0, -1);
    }

    void findRollsByCells() {
        using enum ColumnRole;
        const QList<ColumnRole> deciding{Roll, Low, Chance, Factor, Terrain, Tick, Tag};
        if (!m_layout.has(Name) || std::ranges::find_first_of(roles(), deciding) != roles().end())
            return;
        for (qsizetype column = 0; column < roles().size(); ++column) {
            const bool mayBeRoll = isFree(column) || roles()[column] == Id;
            if (mayBeRoll && hasTwoEnds(column) && 2 * countCells(column, isRangeLike) > countFilled(column))
                roles()[column] = Roll;
        }
        m_layout.isGuess |= !m_layout.has(Roll) && roles().contains(Extra);
    }

    void findResults() {
        using enum ColumnRole;
        if (m_layout.hasNames() || !(m_layout.has(Roll) || m_layout.has(Low)))
            return;
        for (qsizetype column = 0; column < roles().size(); ++column) {
            if (isFree(column) && !isBlankColumn(column))
                roles()[column] = Result;
        }

        const QList<qsizetype> results = m_layout.columnsOf(Result);
        if (results.size() == 1)
            roles()[results.first()] = Name;
        for (const ColumnRole standIn : {Notes, Terrain}) { // As in "d8, Description" and "d8, Location".
            if (const qsizetype column = m_layout.columnOf(standIn); !m_layout.hasNames() && column >= 0)
                roles()[column] = Name;
        }
    }

    Layout finished() {
        QStringList& headings = m_layout.sheet.header.cells;
        for (qsizetype column = 0; column < roles().size(); ++column) {
            if (headings[column].isEmpty())
                headings[column] = sheets::unnamedColumn(column);
            if (roles()[column] != ColumnRole::Roll && roles()[column] != ColumnRole::Low)
                continue;

            const qsizetype high = roles()[column] == ColumnRole::Low ? otherEnd(column) : -1;
            const DieInHeading found = findDie(headings[column]);
            const QString die = found.die.isEmpty() ? findDie(headingOf(high)).die : found.die;
            m_layout.rolls.append({column, high, die, found.words.isEmpty() ? headings[column] : found.words});
        }
        warnOfIgnoredWeights();
        return m_layout;
    }

    /// Beside ranges, a column of chances only repeats them.
    void warnOfIgnoredWeights() {
        using enum ColumnRole;
        const bool hasRanges = !m_layout.rolls.isEmpty();
        const qsizetype deciding =
            hasRanges ? m_layout.rolls.first().column : m_layout.columnOf(m_layout.has(Chance) ? Chance : Factor);
        for (qsizetype column = 0; deciding >= 0 && column < roles().size(); ++column) {
            const ColumnRole meant = readHeading(headingOf(column)).role;
            const bool isWeight = meant == Factor || sheets::headingKey(headingOf(column)) == u"weight" ||
                                  (meant == Chance && !hasRanges);
            if (isWeight && column != deciding && roles()[column] != Roll && !isChosen(column) &&
                !isBlankColumn(column))
                m_layout.warnings << Diagnostic::warning(
                    "ignored-weights",
                    Tr::tr("the column \"%1\" is kept but changes no odds, because \"%2\" decides them; leave that one "
                           "out to use it")
                        .arg(excerpt(headingOf(column)), excerpt(headingOf(deciding))),
                    {.row = m_layout.sheet.header.number});
        }
    }

    const sheets::ColumnChoices& m_choices;
    Layout m_layout;
    QList<qsizetype> m_ranks; ///< Of each column's heading; -1 where the user chose the role.
};

} // namespace

QString RollColumn::rangeIn(const SheetRow& row) const {
    const QString low = row.cell(column);
    const QString high = row.cell(highColumn);
    if (isNoRange(high) || low == high)
        return low;
    return isNoRange(low) ? high : low + u'–' + high;
}

QList<qsizetype> Layout::columnsOf(ColumnRole role) const {
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < roles.size(); ++column) {
        if (roles[column] == role)
            columns << column;
    }
    return columns;
}

sheets::HeadingRole knownHeadings(const sheets::ColumnChoices& choices) {
    return [choices](const QString& text) {
        const Heading heading = headingWithChoice(text, choices);
        return isKnown(heading) ? std::optional(static_cast<int>(heading.role)) : std::nullopt;
    };
}

std::optional<qsizetype> headerRowOf(const Grid& grid, const sheets::ColumnChoices& choices) {
    const sheets::HeaderGuess guess =
        sheets::findHeaderBy(grid, [&](qsizetype row) { return headerScore(grid, row, choices); });
    return guess.roles > 0 ? std::optional(guess.row) : std::nullopt;
}

bool startsWithRanges(const Grid& grid) {
    const auto hasRange = [](const SheetRow& row) { return row.isBlank() || isRangeLike(row.cell(0)); };
    const auto hasResult = [](const SheetRow& row) { return !row.cell(1).isEmpty(); };
    return std::ranges::all_of(grid.rows, hasRange) && std::ranges::any_of(grid.rows, hasResult);
}

Layout layoutOf(const Grid& grid, const sheets::ReadChoices& choices) {
    LayoutMaker maker(choices.columns);
    if (choices.isHeaderless)
        return maker.withoutHeader(grid);
    if (const std::optional<qsizetype> header = headerRowOf(grid, choices.columns))
        return maker.withHeader(grid, *header);

    const auto isOneCell = [](const SheetRow& row) { return sheets::withoutTrailingBlanks(row.cells).size() <= 1; };
    if (startsWithRanges(grid) || std::ranges::all_of(grid.rows, isOneCell))
        return maker.withoutHeader(grid);
    return maker.unknown(grid);
}

} // namespace chancery::encounters
