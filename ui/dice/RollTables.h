#pragma once

#include "core/dice/RollBook.h"
#include "ui/documents/Document.h"

/// The two tables of a file of rolls.
namespace chancery::ui {

class TableModel;

enum RollColumn { RollName, RollExpression, RollDialect };
enum VariableColumn { VariableName, VariableValue };

TableModel* namedRollTable(Document<dice::RollBook>& document, QObject* parent);
TableModel* variableTable(Document<dice::RollBook>& document, QObject* parent);

} // namespace chancery::ui
