#include "core/tables/Checker.h"

#include "core/common/Tr.h"
#include "core/text/Directives.h"
#include "core/text/Names.h"

namespace chancery::tables {
namespace {

using text::Piece;

QStringList calledNames(const Piece& call) {
    return text::possibleTexts(call.arguments.first()).value_or(QStringList());
}

} // namespace

Checker::Checker(Book book, OtherTables others)
    : m_book(std::move(book)), m_others(std::move(others)), m_names(m_book.names()) {
    for (const QString& name : std::as_const(m_others.names)) {
        m_otherByKey.insert(text::keyOf(name), static_cast<int>(m_names.size()));
        m_names << name;
    }
}

int Checker::indexOf(const QString& name) const {
    const int index = m_book.indexOf(name);
    return index >= 0 ? index : m_otherByKey.value(text::keyOf(name), noTable);
}

Diagnostics Checker::checkCaller(const text::Template& text) {
    return checkText(text, noTable);
}

Diagnostics Checker::checkText(const text::Template& text, int owner) {
    if (const text::TextFault* fault = text.fault())
        return {
            Diagnostic::error(fault->kind == text::TextFault::Kind::Dice ? "bad-dice" : "bad-directive", fault->cause)};

    Diagnostics problems;
    for (const Piece& call : text::tableCalls(text.pieces())) {
        const QStringList names = calledNames(call);
        if (names.isEmpty())
            noteComputedCall(call);
        for (const QString& name : names) {
            if (const int table = indexOf(name); table == noTable)
                problems << unknownTable(name.trimmed());
            else if (table != owner)
                m_called << table;
        }
    }
    return problems;
}

Diagnostic Checker::unknownTable(const QString& name) {
    constexpr qsizetype mostComparisons = 50'000; // Keeps the cost in step with the size of the book.
    if (!m_suggestions.contains(name) && m_suggestions.size() * m_names.size() < mostComparisons)
        m_suggestions.insert(name, text::likelyMeanings(name, m_names).value(0));

    const QString meant = m_suggestions.value(name);
    if (meant.isEmpty())
        return Diagnostic::error("unknown-table",
                                 Tr::tr("there is no table \"%1\"; add it, or mend the name").arg(excerpt(name)));
    return Diagnostic::error("unknown-table",
                             Tr::tr("there is no table \"%1\"; did you mean \"%2\"?").arg(excerpt(name), meant));
}

/// `{table:Loot {dice:d3}}` may call any table whose name begins so.
void Checker::noteComputedCall(const Piece& call) {
    const QString prefix = text::keyOf(call.arguments.first().value(0).words);
    if (m_computedPrefixes.contains(prefix))
        return;

    m_computedPrefixes << prefix;
    for (int table = 0; table < m_book.tables().size(); ++table) {
        if (text::keyOf(m_names[table]).startsWith(prefix))
            m_called << table;
    }
}

/// Those that can be picked.
QList<text::Template> Checker::entriesOf(int table) const {
    if (table >= m_book.tables().size())
        return m_others.entriesOf(table - m_book.tables().size());

    const Table& own = m_book.tables()[table];
    QList<text::Template> entries;
    for (qsizetype i = 0; i < own.entries.size(); ++i) {
        if (own.weights[i] > 0)
            entries << own.entries[i];
    }
    return entries;
}

bool Checker::canFinish(const text::Pieces& pieces) const {
    return std::ranges::all_of(pieces, [this](const Piece& piece) { return canFinish(piece); });
}

bool Checker::canFinish(const Piece& piece) const {
    if (!piece.callsTable)
        return true;

    // A choice expands one of its arguments, and any other directive all of them.
    const auto finishes = [this](const text::Pieces& each) { return canFinish(each); };
    const bool isChoice = piece.kind == Piece::Kind::Random;
    if (isChoice ? std::ranges::none_of(piece.arguments, finishes) : !std::ranges::all_of(piece.arguments, finishes))
        return false;

    const QStringList names = piece.kind == Piece::Kind::Table ? calledNames(piece) : QStringList();
    const auto isEndless = [this](const QString& name) { return m_endless.contains(indexOf(name)); };
    return names.isEmpty() || !std::ranges::all_of(names, isEndless);
}

/// Every table is taken as endless until an entry of it can finish. Then those that call it get another look.
void Checker::findEndless() {
    QSet<int> tables = m_called;
    for (int table = 0; table < m_book.tables().size(); ++table)
        tables << table;

    QHash<int, QList<text::Template>> entries;
    QHash<int, QSet<int>> callers;
    for (const int table : std::as_const(tables)) {
        const QList<text::Template> own = entriesOf(table);
        if (own.isEmpty() || std::ranges::any_of(own, &text::Template::isPlain))
            continue;

        m_endless << table;
        entries.insert(table, own);
        for (const text::Template& entry : own) {
            for (const Piece& call : text::tableCalls(entry.pieces())) {
                for (const QString& name : calledNames(call))
                    callers[indexOf(name)] << table;
            }
        }
    }

    const auto finishes = [this](const text::Template& entry) { return canFinish(entry.pieces()); };
    for (QList<int> waiting = m_endless.values(); !waiting.isEmpty();) {
        const int table = waiting.takeLast();
        if (m_endless.contains(table) && std::ranges::any_of(entries.value(table), finishes)) {
            m_endless.remove(table);
            waiting << callers.value(table).values();
        }
    }
}

Diagnostics Checker::checkTables() {
    Diagnostics problems;
    const QList<Table>& own = m_book.tables();
    for (int table = 0; table < own.size(); ++table) {
        for (int entry = 0; entry < own[table].entries.size(); ++entry) {
            for (Diagnostic problem : checkText(own[table].entries[entry], table)) {
                problem.anchor = {table, entry};
                problems << problem;
            }
        }
    }

    findEndless();
    for (int table = 0; table < m_names.size(); ++table) {
        const bool isOwn = table < own.size();
        if (m_endless.contains(table))
            problems << Diagnostic::error(
                "table-loop", Tr::tr("every entry leads into a loop of tables, so none can finish; add one that ends"),
                {}, {table});
        if (isOwn && !own[table].canBeRolled())
            problems << Diagnostic::warning(
                "empty-table", Tr::tr("no entry of this table can come up, so it gives nothing"), {}, {table});
        if (isOwn && !m_called.contains(table))
            problems << Diagnostic::warning(
                "unused-table", Tr::tr("nothing calls this table; write {table:%1}").arg(excerpt(m_names[table])), {},
                {table});
    }
    return problems;
}

} // namespace chancery::tables
