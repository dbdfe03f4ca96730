#include "app/cli/bingo/ListOptions.h"

#include "app/cli/ReadChoices.h"
#include "core/bingo/Board.h"
#include "core/bingo/Measure.h"
#include "core/bingo/formats/SheetColumns.h"
#include "core/common/Tr.h"

namespace chancery::cli {

QList<Option> listOptions() {
    return QList<Option>{{{"generator"}, "ID", Tr::tr("Read the list for this generator; see \"bingo generators\"")},
                         {{"mode"}, "MODE", Tr::tr("normal, short, long, blackout or short_blackout")},
                         {{"lang"}, "FIELD", Tr::tr("Show this field of each goal in place of its name")},
                         {{"by"}, "COLUMN", Tr::tr("Compare lines by this column of numbers, such as Minutes")},
                         {{"size"}, "N", Tr::tr("Squares along a side, from 3 to 7, for simple and fair")},
                         {{"free-centre"}, "TEXT", Tr::tr("Put this in the centre of a board of odd size")},
                         {{"sheet"}, "NAME", Tr::tr("The sheet of a workbook to read")},
                         {{"plain"}, {}, Tr::tr("Take every line of a text as a goal, with its bullet or number")}} +
           readChoiceOptions(bingo::columnRoles());
}

QString listPath(const Invocation& call) {
    return call.arguments().first();
}

bingo::ReadOptions readOptions(const Invocation& call) {
    bingo::ReadOptions options{.choices = readChoices(call, bingo::columnRoles()), .isPlain = call.isSet("plain")};
    if (call.isSet("generator"))
        options.generator = bingo::generatorById(call.choice("generator", bingo::generatorIds()));
    if (call.isSet("mode"))
        options.mode = call.value("mode");
    if (call.isSet("lang"))
        options.language = call.value("lang");
    return options;
}

Result<bingo::GoalList> readList(const Invocation& call, const QString& path, const bingo::ReadOptions& options) {
    Result<bingo::OpenedList> opened = bingo::openList(path, options);
    if (!opened)
        return opened.diagnostics;
    const bingo::GoalList& list = opened->list;
    if (opened->isGeneratorGuessed)
        call.remark(Tr::tr("Using the generator %1, from the shape of the list; --generator chooses another.")
                        .arg(bingo::generatorName(list)));
    if (list.script)
        call.remark(Tr::tr("The file has a generator of its own, so its boards come from running it."));
    if (call.isSet("mode") && (list.script || list.mode != list.activeMode()))
        call.remark(Tr::tr("The generator %1 has no mode \"%2\", so it deals normal boards.")
                        .arg(bingo::generatorName(list), list.mode));
    return {list, opened.diagnostics};
}

Diagnostics shapeBoards(const Invocation& call, bingo::GoalList& list) {
    using bingo::Geometry;
    list.size = static_cast<int>(call.integer("size", Geometry::smallest, Geometry::largest).value_or(list.size));
    list.freeCentre = call.value("free-centre", list.freeCentre);
    const bool wantsCentre = !call.value("free-centre").isEmpty();
    if (wantsCentre && list.size % 2 == 0)
        throw UsageError{Tr::tr("a free centre needs an odd size")};
    if ((wantsCentre && !list.geometry().hasFreeCentre) || (call.isSet("size") && list.geometry().size != list.size))
        throw UsageError{Tr::tr("only the generators simple and fair take --size and --free-centre")};

    list.measure = call.value("by", list.measure);
    return call.isSet("by") ? inFile(bingo::measureErrors(list), listPath(call)) : Diagnostics();
}

} // namespace chancery::cli
