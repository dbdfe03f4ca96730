#include "app/cli/encounters/OpenTables.h"

#include "app/cli/ReadChoices.h"
#include "core/common/Tr.h"
#include "core/encounters/formats/Headings.h"
#include "core/encounters/tables/Filter.h"
#include "core/encounters/tables/Overflow.h"

namespace chancery::cli {

using namespace encounters;

TableSet OpenTables::chosen() const {
    TableSet set = sets.first();
    if (!onlyLocation.isEmpty())
        set.tables = overflowChain(set, set.catalog.locationNamed(onlyLocation));
    return set;
}

QList<Option> catalogOptions() {
    return QList<Option>{
               {{"die"}, "DIE", Tr::tr("d20, d66, 2d6, d8+d12 and the like; unless given, a table's own die or d100")},
               {{"overflow"}, {}, Tr::tr("Where the die is too small, let the last row lead to a further table")},
               {{"where"},
                "FILTER",
                Tr::tr("Keep the encounters whose own column fits, as in CR<=3; may be repeated")}} +
           readChoiceOptions(columnRoles());
}

Option whenOption() {
    return {{"when"}, "TAG", Tr::tr("A condition that is active; may be repeated")};
}

QList<Option> tableOptions() {
    return QList<Option>{whenOption(), {{"at"}, "LOCATION", Tr::tr("The one location to use")}} + catalogOptions();
}

Result<OpenedCampaign> openArgument(const Invocation& call) {
    return openCampaign(call.arguments().first(), {readChoices(call, columnRoles())});
}

Result<OpenCatalog> openCatalog(const Invocation& call) {
    const Result<TableDie> die = call.isSet("die") ? TableDie::parse(call.value("die")) : Result<TableDie>();
    if (hasErrors(die.diagnostics))
        return die.diagnostics;
    const Result<OpenedCampaign> opened = openArgument(call);
    if (!opened)
        return opened.diagnostics;

    Result<Catalog> whole = makeCatalog(opened->campaign);
    const Result<Catalog> catalog =
        whole ? filtered(std::move(*whole), opened->campaign, call.values("where")) : Diagnostics();
    const Diagnostics problems = opened.diagnostics + whole.diagnostics + catalog.diagnostics;
    if (!catalog)
        return problems;
    return {{*opened, *catalog, {die.value, call.isSet("overflow")}}, problems};
}

Result<OpenTables> openTables(const Invocation& call) {
    const Result<OpenCatalog> open = openCatalog(call);
    if (!open)
        return open.diagnostics;
    const Result<QList<TableSet>> sets =
        makeTableSets(open->catalog, call.values("when"), call.values("each"), open->layout);
    if (!sets)
        return open.diagnostics + sets.diagnostics;
    if (!call.isSet("at"))
        return {{open->source, *sets}, open.diagnostics};

    const Result<int> location = open->catalog.findLocation(call.value("at"));
    if (!location)
        return open.diagnostics + location.diagnostics;
    return {{open->source, *sets, open->catalog.locations[*location].name}, open.diagnostics};
}

Diagnostic importIsNeverChanged(const QString& path) {
    return Diagnostic::error("cannot-write",
                             Tr::tr("this file is an import, which is never changed; first make a "
                                    "campaign of it with \"encounters convert FILE -o FOLDER\""),
                             {.file = path});
}

} // namespace chancery::cli
