#include "ui/worlds/pages/TablesPage.h"

#include "ui/common/Controls.h"
#include "ui/common/grid/TableEditor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace chancery::ui {
namespace {

JsonPath tablesPath() {
    return {"tables"};
}

Json blankTableRow(const Json* above) {
    return Json::object({{"table", above ? (*above)["table"] : Json(Tr::tr("Table"))}});
}

QList<FileColumn> tableColumns() {
    const QString forEncounters = Tr::tr("Used where a template takes its encounters from this table.");
    return {textColumn("table", {.title = Tr::tr("Table"), .width = 12}),
            textColumn("text", {.title = Tr::tr("Text"), .width = 26}),
            numberColumn("weight", {.title = Tr::tr("Weight"), .width = 5}, 1),
            numberColumn("count", {.title = Tr::tr("Count"), .width = 5, .help = forEncounters}),
            textColumn("description", {.title = Tr::tr("Description"), .width = 24, .help = forEncounters}),
            pluralColumn(),
            checkColumn("unique", Tr::tr("Unique"), forEncounters)};
}

} // namespace

TablesPage::TablesPage(TemplateDocument& document, QAction* stockAction)
    : m_list(document, {"tablesTable", Tr::tr("Tables"), tablesPath}, FileList::sourceAt(tablesPath, blankTableRow),
             tableColumns(), this) {
    const QString advice = Tr::tr("Rows with the same name make a table. In any text, {table:Name} gives one of them. "
                                  "Under Rules, a template can also take its encounters from a table.");
    QBoxLayout* column = down({note(advice), m_list.editor()});
    if (stockAction)
        column->addLayout(across({plainButton(stockAction), nullptr}));
    setLayout(column);
    setFocusProxy(m_list.editor());
}

} // namespace chancery::ui
