#include "core/encounters/tables/Filter.h"

#include "core/common/Tr.h"
#include "core/encounters/ExtraColumns.h"
#include "core/encounters/files/ListColumns.h"

#include <QRegularExpression>

namespace chancery::encounters {
namespace {

/// `3`, `-0.5`, `0,5`, `1,100`, `1/4`, `1 1/2` or `½`, perhaps before a remark in brackets: `1/4 (50 XP)`.
std::optional<double> numberIn(const QString& cell) {
    static const QRegularExpression vulgarFraction("([¼-¾⅐-⅞])");
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}(?:,\d{3})+$)");
    static const QRegularExpression form(
        R"(^([-+−]?) ?(?:(?:(\d+) )?(\d+) ?[/⁄] ?(0*[1-9]\d*)|(\d+(?:,\d{3})+|\d*[.,]?\d+))(?: ?\(.*\))?$)");
    const QString text = QString(cell).replace(vulgarFraction, " \\1").normalized(QString::NormalizationForm_KC);
    const QRegularExpressionMatch match = form.match(text.simplified());
    if (!match.hasMatch())
        return std::nullopt;

    const double sign = match.capturedLength(1) == 0 || match.captured(1) == u"+" ? 1 : -1;
    if (QString plain = match.captured(5); !plain.isEmpty())
        return sign * plain.replace(u',', plain.contains(thousands) ? "" : ".").toDouble();
    return sign * (match.captured(2).toDouble() + match.captured(3).toDouble() / match.captured(4).toDouble());
}

struct Comparison {
    QString heading;
    QString sign;
    QString value;

    static std::optional<Comparison> parse(QString text) {
        static const QRegularExpression form(R"(^([^<>=!]+?) ?(<=|>=|!=|==?|<|>) ?([^<>= ].*)$)");
        text.replace(u'≤', "<=").replace(u'≥', ">=").replace(u'≠', "!=").replace("<>", "!=");
        const QRegularExpressionMatch match = form.match(text.simplified());
        if (!match.hasMatch())
            return std::nullopt;
        return Comparison{match.captured(1), match.captured(2), match.captured(3)};
    }

    /// Unordered is a number against a word, which differs from it and is neither less nor more.
    bool accepts(std::partial_ordering order) const {
        if (sign == u"!=")
            return std::is_neq(order);
        return (std::is_lt(order) && sign.startsWith(u'<')) || (std::is_gt(order) && sign.startsWith(u'>')) ||
               (std::is_eq(order) && sign.endsWith(u'='));
    }
};

std::partial_ordering compareCells(const QString& cell, const QString& value) {
    const std::optional<double> left = numberIn(cell);
    const std::optional<double> right = numberIn(value);
    if (left && right)
        return *left <=> *right;
    if (left || right)
        return std::partial_ordering::unordered;
    return keyOf(cell).compare(keyOf(value)) <=> 0;
}

Result<ExtraColumn> columnNamed(const QString& heading, const EntryList& list) {
    const QList<ExtraColumn> columns = extraColumns(list, ListKind::Encounters);
    QStringList headings;
    for (const ExtraColumn& column : columns) {
        if (keyOf(column.heading) == keyOf(heading))
            return column;
        headings << column.heading;
    }
    for (const ExtraColumn& column : columns) {
        if (const QString key = sheets::headingKey(heading);
            !key.isEmpty() && key == sheets::headingKey(column.heading))
            return column;
    }

    if (headings.isEmpty())
        return Diagnostic::error("unknown-column",
                                 Tr::tr("there is no column \"%1\" to filter by; the encounters have none of your own")
                                     .arg(excerpt(heading)));
    return Diagnostic::error("unknown-column", Tr::tr("there is no column \"%1\" to filter by; your columns are: %2")
                                                   .arg(excerpt(heading), excerpt(headings.join(", "), 600)));
}

Diagnostics applyFilter(Catalog& catalog, const EntryList& list, const QString& filter) {
    const std::optional<Comparison> comparison = Comparison::parse(filter);
    if (!comparison)
        return {Diagnostic::error(
            "bad-filter", Tr::tr("\"%1\" is not a filter; write a column, one of = != < <= > >=, and a value, as in "
                                 "CR <= 3")
                              .arg(excerpt(filter)))};
    const Result<ExtraColumn> column = columnNamed(comparison->heading, list);
    if (!column)
        return column.diagnostics;

    QHash<QString, bool> verdicts{{QString(), false}};
    QStringList unordered;
    for (Catalog::Encounter& encounter : catalog.encounters) {
        const QString cell = extraCell(list.entries[encounter.entry], *column);
        if (!verdicts.contains(cell)) {
            const std::partial_ordering order = compareCells(cell, comparison->value);
            verdicts.insert(cell, comparison->accepts(order));
            if (order == std::partial_ordering::unordered && !verdicts[cell])
                unordered << cell;
        }
        encounter.isFilteredOut |= !verdicts.value(cell);
    }

    catalog.filters << QStringList{column->heading, comparison->sign, comparison->value}.join(u' ');
    if (unordered.isEmpty())
        return {};
    return {Diagnostic::warning("not-comparable",
                                Tr::tr("the filter \"%1\" compares a number with a word, so these cells fail it: %2")
                                    .arg(excerpt(catalog.filters.last()), excerpt(unordered.join(", "), 200)))};
}

} // namespace

Result<Catalog> filtered(Catalog catalog, const Campaign& campaign, const QStringList& filters) {
    Diagnostics problems;
    for (const QString& filter : filters)
        problems << applyFilter(catalog, campaign.list(ListKind::Encounters), filter);
    return Result<Catalog>::unlessErrors(std::move(catalog), problems);
}

void noteChallenges(Catalog& catalog, const Campaign& campaign) {
    const EntryList& list = campaign.list(ListKind::Encounters);
    const QList<ExtraColumn> columns = extraColumns(list, ListKind::Encounters);
    const auto column = std::ranges::find_if(columns, isForFiltering, &ExtraColumn::heading);
    if (column == columns.end())
        return;

    const bool isAbbreviation = column->heading.size() == 2;
    const QString label = isAbbreviation ? column->heading.toUpper() : column->heading;
    catalog.challengeHeading = label;
    for (Catalog::Encounter& encounter : catalog.encounters) {
        const QString cell = extraCell(list.entries[encounter.entry], *column);
        if (cell.isEmpty())
            continue;
        encounter.challenge = cell;
        const QString challenge = text::escaped(label + u' ' + cell);
        encounter.notes = encounter.notes.isEmpty() ? challenge : challenge + ". " + encounter.notes;
        encounter.notesText = text::Template::parse(encounter.notes, text::Syntax::Lenient);
    }
}

} // namespace chancery::encounters
