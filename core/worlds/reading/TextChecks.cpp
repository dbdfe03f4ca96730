#include "core/worlds/reading/TextChecks.h"

#include "core/common/Tr.h"
#include "core/tables/Checker.h"
#include "core/text/Directives.h"
#include "core/text/Names.h"

#include <QSet>

namespace chancery::worlds {
namespace {

/// Adds to `kept` what the pieces keep, and returns the names that they use without it.
QStringList followChoices(const text::Pieces& pieces, QSet<QString>& kept) {
    using Kind = text::Piece::Kind;
    QStringList missing;
    for (const text::Piece& piece : pieces) {
        for (const text::Pieces& argument : piece.arguments)
            missing << followChoices(argument, kept);
        if (piece.kind != Kind::Keep && piece.kind != Kind::Again)
            continue;

        for (const QString& name : text::possibleTexts(piece.arguments.first()).value_or(QStringList())) {
            if (piece.kind == Kind::Keep)
                kept << text::keyOf(name);
            else if (!kept.contains(text::keyOf(name)))
                missing << name;
        }
    }
    return missing;
}

void checkChoices(const FileTexts& texts, const tables::Book& book, FieldReader& reader) {
    QSet<QString> keptInTables;
    for (const tables::Table& table : book.tables()) {
        for (const text::Template& entry : table.entries)
            followChoices(entry.pieces(), keptInTables);
    }
    for (const QList<PlacedText>& ofTemplate : texts.ofTemplates) {
        QSet<QString> kept = keptInTables;
        for (const PlacedText& placed : ofTemplate) {
            for (const QString& name : followChoices(placed.text.pieces(), kept))
                reader.refuse(placed.field, text::nothingKept(name), "unknown-choice");
        }
    }
}

QList<PlacedText> callersIn(const FileTexts& texts) {
    QList<PlacedText> callers = texts.ofRows;
    for (const QList<PlacedText>& ofTemplate : texts.ofTemplates)
        callers << ofTemplate;
    return callers;
}

} // namespace

void checkTexts(const FileTexts& texts, const tables::Book& book, FieldReader& reader) {
    tables::Checker checker(book);
    for (const PlacedText& caller : callersIn(texts)) {
        for (const Diagnostic& problem : caller.text.fault() ? Diagnostics() : checker.checkCaller(caller.text))
            reader.add(problem, caller.field);
    }

    for (const Diagnostic& problem : checker.checkTables()) {
        const tables::Table& table = book.tables()[problem.anchor.section];
        const int row = problem.anchor.row;
        const bool isReported = row >= 0 && table.entries[row].fault();
        const bool isInUse = problem.id == u"unused-table" && texts.tablesInUse.contains(table.name);
        if (!isReported && !isInUse)
            reader.add(problem, texts.rows[problem.anchor.section][std::max(row, 0)][row < 0 ? "table" : "text"]);
    }
    checkChoices(texts, book, reader);
}

QStringList wordingOf(const FileTexts& texts, const tables::Book& book) {
    QStringList sources;
    for (const PlacedText& placed : callersIn(texts))
        sources << placed.text.source();
    for (const tables::Table& table : book.tables()) {
        for (const text::Template& entry : table.entries)
            sources << entry.source();
    }
    return sources;
}

} // namespace chancery::worlds
