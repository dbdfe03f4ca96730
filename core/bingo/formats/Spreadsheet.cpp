#include "core/bingo/Ranges.h"
#include "core/bingo/checks/Places.h"
#include "core/bingo/formats/Readers.h"
#include "core/bingo/formats/SheetColumns.h"
#include "core/common/Tr.h"
#include "core/sheets/codecs/Csv.h"
#include "core/sheets/codecs/Workbooks.h"

#include <QSet>

namespace chancery::bingo {
namespace {

using sheets::Sheet;
using sheets::SheetRow;

class GoalSheetReader {
public:
    GoalSheetReader(Sheet sheet, const SheetPlace& place, const ReadOptions& options)
        : m_sheet(std::move(sheet)), m_place(place), m_options(options),
          m_chosen(options.generator ? options.generator : options.sheetGenerator) {}

    Result<GoalList> read() {
        m_sheet.rows.removeIf([](const SheetRow& row) { return row.cell(0).startsWith("```"); }); // Copied from a chat.
        completeHeader();
        if (m_sheet.rows.size() > mostGoals || headings().size() > mostSheetColumns)
            return Diagnostic::error(
                "limit", Tr::tr("the sheet has more than %L1 goals or %2 columns").arg(mostGoals).arg(mostSheetColumns),
                {m_place.file});

        m_roles = rolesOfHeadings(headings(), choices(), m_chosen);
        if (m_isHeaderless && !has(Field::Name) && !m_roles.isEmpty() && m_roles.first().isEmpty())
            m_roles.first() = roleOfField(Field::Name);
        m_list = emptyList(m_chosen.value_or(inferredGenerator()));
        settleRoles();
        checkHeadings();
        if (!hasErrors(m_found))
            readGoals();
        report();
        return Result<GoalList>::unlessErrors(m_list, m_found);
    }

private:
    const QStringList& headings() const { return m_sheet.header.cells; }
    const sheets::ColumnChoices& choices() const { return m_options.choices.columns; }
    qsizetype placeOf(Field field) const { return m_roles.indexOf(roleOfField(field)); }
    bool has(Field field) const { return placeOf(field) >= 0; }
    QString shownHeading(qsizetype column) const {
        return headings()[column].isEmpty() ? sheets::unnamedColumn(column) : headings()[column];
    }

    /// Gives every cell a heading, if only a blank one.
    void completeHeader() {
        QStringList& cells = m_sheet.header.cells;
        const sheets::HeadingRole roleOf = goalHeadings(choices());
        const auto isKnown = [&roleOf](const QString& heading) { return !heading.isEmpty() && roleOf(heading); };
        const bool isUnknown = !cells.isEmpty() && std::ranges::none_of(cells, isKnown);
        m_isHeaderless = !m_place.hasHeader && (m_options.choices.isHeaderless || isUnknown);
        if (m_isHeaderless) {
            m_sheet.rows.prepend(m_sheet.header);
            cells.clear();
        } else if (cells.size() == 1 && m_place.isCsv) { // Nothing quotes the commas of one column typed in an editor.
            for (SheetRow& row : m_sheet.rows) {
                row.cells.removeAll(QString());
                row.cells = QStringList{row.cells.join(m_sheet.style.separator + QString(u' '))};
            }
        }
        for (const SheetRow& row : std::as_const(m_sheet.rows))
            cells.resize(std::max(cells.size(), row.cells.size()));
    }

    Generator inferredGenerator() const {
        if (has(Field::Id) && has(Field::Time) && has(Field::Tier))
            return Generator::Oot;
        if (has(Field::Excludes) || has(Field::Synergy) || has(Field::Diff) || (has(Field::Key) && !has(Field::Tier)))
            return Generator::SynerGen;
        if (!has(Field::Tier))
            return has(Field::Group) ? Generator::Ladx : Generator::Simple;
        if (has(Field::Subtypes) || has(Field::Child))
            return has(Field::Subtypes) ? Generator::SrlV8Subtypes : Generator::SrlV8;

        const qsizetype place = placeOf(Field::Tier);
        qint64 top = 0;
        for (const SheetRow& row : m_sheet.rows)
            top = std::max(top, numberOrText(row.cell(place)).toInteger());
        return top == infoOf(Generator::Isaac).tiers ? Generator::Isaac : Generator::SrlV5;
    }

    /// A column that the generator does not read is the user's own, and so is a range that no goal asks for.
    void settleRoles() {
        const qsizetype names = placeOf(Field::Name);
        const bool hasRanges =
            std::ranges::any_of(m_sheet.rows, [names](const SheetRow& row) { return hasPlaceholder(row.cell(names)); });
        for (qsizetype column = 0; column < m_roles.size(); ++column) {
            QString& role = m_roles[column];
            const std::optional<Field> field = fieldOfRole(role);
            const bool isRead = field ? columnOf(m_list.generator, *field).has_value() : hasRanges;
            const bool isChosen = !sheets::chosenRole(choices(), shownHeading(column)).isEmpty();
            if (role == sheets::extraRole || (!isRead && !isChosen))
                role.clear();
        }
    }

    void checkHeadings() {
        QStringList shown;
        for (qsizetype column = 0; column < headings().size(); ++column)
            shown << shownHeading(column);
        m_found << sheets::unknownHeadings(choices(), shown, m_place.file);
        if (!has(Field::Name))
            m_found << noColumnOfNames(headings(), m_place.at(m_sheet.header.number));
        if (m_isHeaderless && headings().size() > 1 && !m_options.choices.isHeaderless && choices().isEmpty())
            m_found << Diagnostic::warning(
                "no-header",
                Tr::tr("no heading is known, so every row is a goal, named by its first cell; "
                       "if this row is a header, use --column HEADING=name or File > Import"),
                m_place.at(m_sheet.header.number));
    }

    QString ownKey(qsizetype column) const {
        const QString& heading = headings()[column];
        const QList<Column>& read = generatorColumns(m_list.generator);
        const bool isTaken = std::ranges::find(read, heading, &Column::key) != read.end() ||
                             (heading == rangeKey && m_roles.contains(rangeKey));
        return heading.isEmpty() || headings().indexOf(heading) != column || isTaken ? sheets::unnamedColumn(column)
                                                                                     : heading;
    }

    void readGoals() {
        QList<qsizetype> places;
        for (qsizetype place = 0; place < m_roles.size(); ++place) {
            if (m_roles[place] == sheets::ignoredRole)
                continue;
            const bool isNames = m_isHeaderless && place == placeOf(Field::Name);
            m_list.sheet.columns.append({isNames ? "goal" : headings()[place], m_roles[place],
                                         m_roles[place].isEmpty() ? ownKey(place) : QString()});
            places << place;
        }
        QList<Column> columns;
        for (const SheetColumn& column : std::as_const(m_list.sheet.columns))
            columns << (column.role.isEmpty() ? Column{Field::Other, column.key, FieldKind::Any}
                                              : boundColumn(m_list, column));

        for (const SheetRow& row : std::as_const(m_sheet.rows))
            m_list.goals << goalOf(row, places, columns);
        if (m_list.shape() == Shape::Keyed)
            makeKeysUnique(m_list.goals);
        if (!m_sheet.rows.isEmpty() && sheets::headingKey(m_sheet.rows.last().cell(0)) == u"total")
            m_found << Diagnostic::warning("total-row", Tr::tr("this row was read as a goal; delete it if it is a sum"),
                                           m_place.at(m_sheet.rows.last().number));
        if (m_place.isCsv)
            keepStyle(places, columns);
    }

    Goal goalOf(const SheetRow& row, const QList<qsizetype>& places, const QList<Column>& columns) {
        Goal goal = blankGoal(m_list.generator);
        QString types;
        for (qsizetype i = 0; i < places.size(); ++i) {
            QString text = row.cell(places[i]);
            const Column& column = columns[i];
            if (text.isEmpty() || (m_list.generator == Generator::SimpleAlttp && column.field != Field::Name))
                continue;
            if (column.field == Field::Types)
                text = types += (types.isEmpty() ? "" : ", ") + text;
            setCellText(goal, column, text, m_list.generator);
            if (column.field == Field::Tier && goal.tier == noTier)
                reportBadTier(text, row.number);
        }
        return goal;
    }

    void reportBadTier(const QString& text, int row) {
        QString cause = Tr::tr("%1 is not a tier; write a whole number, or nothing").arg(quoted(text));
        if (!hasErrors(m_found))
            cause = Tr::tr("%1. If the column holds no tiers, use --column \"%2=extra\" or File > Import")
                        .arg(cause, shownHeading(placeOf(Field::Tier)));
        m_found << Diagnostic::error("bad-tier", cause, m_place.at(row));
    }

    /// So that Save gives back `1,5` and `cave,dark`, which would otherwise be written `1.5` and `cave, dark`.
    void keepStyle(const QList<qsizetype>& places, const QList<Column>& columns) {
        m_list.sheet.file = m_place.file;
        m_list.sheet.style = m_sheet.style;
        m_list.sheet.titles = m_sheet.titles;
        m_list.sheet.choices = choices();
        for (qsizetype i = 0; i < places.size(); ++i) {
            if (columns[i].field == Field::Key || columns.count(columns[i]) > 1)
                continue;
            QStringList written;
            QStringList texts;
            for (qsizetype row = 0; row < m_sheet.rows.size(); ++row) {
                written << m_sheet.rows.at(row).cell(places[i]);
                texts << cellText(m_list.goals.at(row), columns[i]);
            }
            m_list.sheet.columns[i].spellings = sheets::spellingsOf({written}, {texts}, sheets::asItIs);
        }
    }

    bool lacksATier() const {
        QSet<int> tiers;
        for (const Goal& goal : m_list.goals)
            tiers << goal.tier;
        return m_list.shape() == Shape::Tiered && !m_chosen && 2 * tiers.size() < infoOf(m_list.generator).tiers;
    }

    void report() const {
        ReadReport* report = m_options.report;
        if (!report)
            return;

        // What was taken for data is shown as the header that it may be.
        Sheet shown = m_sheet;
        const bool mayHaveHeader = m_isHeaderless && !m_options.choices.isHeaderless && headings().size() > 1;
        if (mayHaveHeader)
            shown.header = shown.rows.takeFirst();
        QStringList roles = m_roles;
        std::ranges::replace(roles, QString(), sheets::extraRole.toString());

        report->survey.mainSheet = report->survey.sheets.size();
        report->survey.sheets << sheets::SheetSurvey::of(m_place.sheet, shown, roles);
        report->survey.isUnsure |= !m_roles.isEmpty() && (mayHaveHeader || hasErrors(m_found) || lacksATier());
        report->isImport |= !m_place.isCsv || m_roles.contains(sheets::ignoredRole) || m_options.choices.isHeaderless;
    }

    Sheet m_sheet;
    const SheetPlace& m_place;
    const ReadOptions& m_options;
    std::optional<Generator> m_chosen;
    bool m_isHeaderless = false;
    QStringList m_roles; ///< Empty for a column of the user's own.
    GoalList m_list;
    Diagnostics m_found;
};

Result<qsizetype> chooseSheet(const sheets::Workbook& workbook, const QString& file, const ReadOptions& options) {
    QStringList titles;
    QStringList withGoals;
    qsizetype chosen = -1;
    for (const sheets::Grid& grid : workbook.grids) {
        if (hasColumnOfNames(goalSheetOf(grid, options).header.cells, options)) {
            chosen = withGoals.isEmpty() ? titles.size() : chosen;
            withGoals << grid.title;
        }
        titles << grid.title;
    }

    if (const QString& wanted = options.choices.sheet; !wanted.isEmpty()) {
        const auto isWanted = [&wanted](const QString& title) {
            return title.compare(wanted, Qt::CaseInsensitive) == 0;
        };
        const auto found = std::ranges::find_if(titles, isWanted);
        if (found != titles.end())
            return found - titles.begin();
        return Diagnostic::error("unknown-sheet",
                                 Tr::tr("there is no visible sheet \"%1\" (sheets found: %2)")
                                     .arg(excerpt(wanted), sheets::headingList(titles)),
                                 {file});
    }
    if (withGoals.size() < 2)
        return std::max<qsizetype>(0, chosen);

    if (options.report)
        options.report->survey.isUnsure = true;
    return {chosen,
            {Diagnostic::warning("other-sheets",
                                 Tr::tr("the sheet \"%1\" was read; these have goals too, and --sheet or File > Import "
                                        "chooses one: %2")
                                     .arg(withGoals.first(), sheets::headingList(withGoals.mid(1))),
                                 {file})}};
}

/// One name to a column, and any more in the last.
QString shareOfItems(const QStringList& items, qsizetype share, qsizetype shares) {
    return share + 1 < shares ? items.value(share) : items.mid(share).join(", ");
}

/// A heading whose role the user had to give is replaced by one that says it.
QString plainHeading(const SheetColumn& column, const GoalList& list) {
    const std::optional<Field> field = fieldOfRole(column.role);
    const bool saysRole = fieldOfHeading(column.heading) == field || sheets::headingKey(column.heading) == u"rank";
    if (!field || saysRole)
        return column.heading;
    const QString usual = headingsOfField(*field).first();
    const auto hasUsual = [&usual](const SheetColumn& other) { return sheets::headingKey(other.heading) == usual; };
    return std::ranges::any_of(list.sheet.columns, hasUsual) ? column.heading : usual;
}

QString freeHeading(const Column& column, const QStringList& taken) {
    const QStringList usual = column.field == Field::Other ? QStringList{column.key} : headingsOfField(column.field);
    for (const QString& heading : usual) {
        if (!taken.contains(heading, Qt::CaseInsensitive))
            return heading;
    }
    for (int number = 2;; ++number) {
        if (QString heading = usual.first() + u' ' + QString::number(number);
            !taken.contains(heading, Qt::CaseInsensitive))
            return heading;
    }
}

} // namespace

Location SheetPlace::at(int number) const {
    return countsLines ? Location{.file = file, .line = number} : Location{.file = file, .row = number, .part = sheet};
}

Sheet goalSheetOf(const sheets::Grid& grid, const ReadOptions& options) {
    const sheets::HeadingRole none = [](const QString&) { return std::nullopt; };
    const sheets::HeadingRole roleOf = options.choices.isHeaderless ? none : goalHeadings(options.choices.columns);
    return sheets::sheetOf(grid, sheets::findHeader(grid, roleOf).row);
}

bool hasColumnOfNames(const QStringList& headings, const ReadOptions& options) {
    return rolesOfHeadings(headings.mid(0, mostSheetColumns), options.choices.columns, {})
        .contains(roleOfField(Field::Name));
}

Diagnostic noColumnOfNames(const QStringList& headings, const Location& where) {
    return Diagnostic::error("wrong-format",
                             Tr::tr("no column is headed \"goal\" or \"name\" (headings found: %1); rename one, or "
                                    "choose it with --column HEADING=name or in File > Import")
                                 .arg(sheets::headingList(headings)),
                             where);
}

Result<GoalList> readGoalSheet(const Sheet& sheet, const SheetPlace& place, const ReadOptions& options) {
    return GoalSheetReader(sheet, place, options).read();
}

bool isGoalHeading(const QString& heading) {
    static const QStringList telling{"goal", "goals",    "goalname", "objective",
                                     "tier", "excludes", "synergy",  "subtypes"};
    return telling.contains(sheets::headingKey(heading));
}

Result<GoalList> readSpreadsheet(const QByteArray& bytes, const QString& file, const ReadOptions& options) {
    const DecodedText decoded = decodeText(bytes, options.choices.encoding);
    if (const std::optional<Diagnostic> refusal = refuseBinary(decoded.text.left(4096), file))
        return *refusal;
    const Result<sheets::CsvFile> csv = sheets::readCsv(decoded, file, goalHeadings(options.choices.columns));
    if (!csv)
        return csv.diagnostics;

    Sheet sheet = goalSheetOf(csv->grid, options);
    sheet.style = csv->style;
    Result<GoalList> list = readGoalSheet(sheet, {.file = file, .isCsv = true}, options);
    list.diagnostics = encodingWarnings(decoded, options.choices.encoding, file) + list.diagnostics;
    return list;
}

Result<GoalList> readWorkbookList(const QByteArray& bytes, const QString& file, const ReadOptions& options) {
    const Result<sheets::Workbook> workbook = sheets::readWorkbook(bytes, file, sheets::MergedCells::FirstOnly);
    const Result<qsizetype> chosen = workbook ? chooseSheet(*workbook, file, options) : workbook.diagnostics;
    if (!chosen)
        return chosen.diagnostics;

    Result<GoalList> list;
    for (qsizetype index = 0; index < workbook->grids.size(); ++index) {
        const sheets::Grid& grid = workbook->grids[index];
        if (index == *chosen)
            list = readGoalSheet(goalSheetOf(grid, options), {file, grid.title}, options);
        else if (options.report && !grid.isBlank())
            options.report->survey.sheets.append({grid.title});
    }
    const Diagnostics found = chosen.diagnostics + workbook->grids[*chosen].faults + list.diagnostics;
    return Result<GoalList>::unlessErrors(list.value.value_or(GoalList()), found);
}

QByteArray writeSpreadsheet(const GoalList& list, const QString& path) {
    // Only the file that the list came from keeps its spellings, which may be formulas, and is read with its roles.
    const bool isOwnFile = !path.isEmpty() && path == list.sheet.file;
    QStringList headings;
    QList<Column> columns;
    for (const SheetColumn& column : list.sheet.columns) {
        headings << (isOwnFile ? column.heading : plainHeading(column, list));
        columns << boundColumn(list, column);
    }
    for (const Column& column : listColumns(list, mostSheetColumns)) {
        const auto isSame = [&column](const Column& other) {
            return column.key.isEmpty() ? other.field == column.field : other.key == column.key;
        };
        const auto isFilled = [&column](const Goal& goal) { return !cellText(goal, column).isEmpty(); };
        if (std::ranges::none_of(columns, isSame) &&
            (list.sheet.columns.isEmpty() || std::ranges::any_of(list.goals, isFilled))) {
            headings << freeHeading(column, headings);
            columns << column;
        }
    }

    sheets::CsvRows rows(list.goals.size());
    for (qsizetype place = 0; place < columns.size(); ++place) {
        const Column& column = columns[place];
        const qsizetype shares = column.field == Field::Types ? columns.count(column) : 1;
        const qsizetype share = columns.first(place).count(column);
        sheets::CsvRows cells(1);
        for (const Goal& goal : list.goals)
            cells[0] << (shares > 1 ? shareOfItems(cellItems(goal, column), share, shares) : cellText(goal, column));
        if (isOwnFile)
            sheets::respell(cells, list.sheet.columns.value(place).spellings, sheets::asItIs);
        for (qsizetype row = 0; row < rows.size(); ++row)
            rows[row] << cells[0][row];
    }

    sheets::SheetStyle style = list.sheet.style;
    if (path.endsWith(".tsv", Qt::CaseInsensitive))
        style.separator = u'\t';
    if (!isOwnFile)
        style.spellings.clear();
    return sheets::writeSheet(list.sheet.titles + sheets::CsvRows{headings} + rows, style);
}

} // namespace chancery::bingo
