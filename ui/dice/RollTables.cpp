#include "ui/dice/RollTables.h"

#include "core/common/Tr.h"
#include "ui/common/grid/DocumentTable.h"

namespace chancery::ui {

TableModel* namedRollTable(Document<dice::RollBook>& document, QObject* parent) {
    using Table = DocumentTable<dice::RollBook, dice::NamedRoll>;
    const TableColumn dialect{.title = Tr::tr("Dialect"),
                              .width = 14,
                              .help = Tr::tr("Nothing, or one of %1").arg(dice::dialectIds().join(", ")),
                              .completions = dice::dialectIds};
    return new Table(document,
                     {[](const dice::RollBook& book) { return book.rolls; },
                      [](dice::RollBook& book, const QList<dice::NamedRoll>& rolls) { book.rolls = rolls; }},
                     {Table::textField({Tr::tr("Name")}, &dice::NamedRoll::name),
                      Table::textField({Tr::tr("Dice")}, &dice::NamedRoll::expression),
                      Table::textField(dialect, &dice::NamedRoll::dialect)},
                     parent);
}

TableModel* variableTable(Document<dice::RollBook>& document, QObject* parent) {
    using Table = DocumentTable<dice::RollBook, dice::SavedVariable>;
    const TableColumn name{.title = Tr::tr("Variable"), .help = Tr::tr("A roll uses the variable str as @str")};
    const TableColumn value{.title = Tr::tr("Value"), .help = Tr::tr("A number, or dice such as d4+1")};
    return new Table(
        document,
        {[](const dice::RollBook& book) { return book.variables; },
         [](dice::RollBook& book, const QList<dice::SavedVariable>& variables) { book.variables = variables; }},
        {Table::textField(name, &dice::SavedVariable::name), Table::textField(value, &dice::SavedVariable::value)},
        parent);
}

} // namespace chancery::ui
