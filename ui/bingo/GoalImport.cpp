#include "ui/bingo/GoalImport.h"

#include "core/bingo/Board.h"
#include "core/bingo/formats/Pasting.h"
#include "core/bingo/formats/SheetColumns.h"
#include "core/common/Tr.h"
#include "ui/bingo/BingoDocument.h"

namespace chancery::ui {
namespace {

Result<bingo::GoalList> goalsOf(const ImportSource& source, const bingo::ReadOptions& options) {
    if (source.isPasted())
        return bingo::readListText(source.text, source.name(), options);
    const Result<bingo::OpenedList> opened = bingo::openList(source.path, options);
    return opened ? Result<bingo::GoalList>(opened->list, opened.diagnostics) : opened.diagnostics;
}

ImportPreview::Page boardPage(const bingo::Board& board) {
    const qsizetype side = board.geometry.size;
    ImportPreview::Page page;
    for (qsizetype first = 0; first < board.squares.size(); first += side)
        page.rows << board.names().mid(first, side);
    return page;
}

/// For goals that give no board by themselves, but may once they are added to a list or mended.
ImportPreview::Page goalsPage(const bingo::GoalList& list) {
    constexpr qsizetype mostRows = 200;
    const QList<bingo::Column> columns = bingo::listColumns(list);
    ImportPreview::Page page;
    for (const bingo::Column& column : columns)
        page.headings << bingo::columnTitle(column);
    for (const bingo::Goal& goal : list.goals.mid(0, mostRows)) {
        QStringList& cells = page.rows.emplace_back();
        for (const bingo::Column& column : columns)
            cells << bingo::cellText(goal, column);
    }
    return page;
}

/// Which columns are tiers or types depends on the list that the goals join, so a sheet is read again for that.
Diagnostics addToList(BingoDocument& document, const QString& undoText, const ImportSource& source,
                      const sheets::ReadChoices& choices, const bingo::GoalList& previewed) {
    const bingo::Generator generator = document.value().generator;
    if (document.needsGenerator() || previewed.generator == generator || previewed.sheet.columns.isEmpty())
        return document.add(previewed, undoText);
    return document.add(goalsOf(source, {.choices = choices, .sheetGenerator = generator}).value.value_or(previewed),
                        undoText);
}

ImportPreview previewGoals(const ImportSource& source, const sheets::ReadChoices& choices) {
    bingo::ReadReport report;
    const Result<bingo::GoalList> list = goalsOf(source, {.choices = choices, .report = &report});
    ImportPreview preview{report.survey, list.diagnostics, list.diagnostics};
    if (!list)
        return preview;

    const QString goals = Tr::tr("%n goal(s)", nullptr, static_cast<int>(list->goals.size()));
    const Result<bingo::Board> board = bingo::BoardMaker(*list).deal("1");
    preview.summary = source.isPasted() ? goals : goals + ", " + bingo::generatorTitle(list->generator);
    preview.pages << (board ? boardPage(*board) : goalsPage(*list));
    if (!board && !source.isPasted())
        preview.problems.prepend(Diagnostic::warning(
            "no-board", Tr::tr("by itself this gives no board: %1").arg(board.diagnostics.first().cause)));
    if (source.isPasted()) // A few goals need not fill the tiers.
        preview.survey.isUnsure = false;

    preview.addTo = [source, choices, previewed = *list](OpenDocument& document, const QString& undoText) {
        return addToList(static_cast<BingoDocument&>(document), undoText, source, choices, previewed);
    };
    return preview;
}

} // namespace

Importing goalImporting() {
    return {.roles = bingo::columnRoles(),
            .repeatableRoles = {"types", "extra", "ignore"},
            .readsOneSheet = true,
            .fit = bingo::goalListFit,
            .preview = previewGoals};
}

} // namespace chancery::ui
