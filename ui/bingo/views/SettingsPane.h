#pragma once

#include "ui/bingo/views/GoalTable.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace chancery::ui {

/// A type as the settings show it.
struct TypeRow {
    QString stored; ///< Its name in the document, which `name` differs from after it is typed over.
    QString name;
    int goals = 0;
    QString setting; ///< Its limit or its filter.

    bool operator==(const TypeRow&) const = default;
};

/// The list's title, its types, and the settings of its generator.
class SettingsPane : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPane(ListDocument& document);

private:
    void follow();
    QWidget* makeRowTypes();

    ListDocument& m_document;
    std::optional<bingo::Shape> m_shape;
    QLineEdit* m_title;
    QLineEdit* m_budget;
    QWidget* m_budgetPart;
    QComboBox* m_measure;
    QWidget* m_measurePart;
    QLineEdit* m_freeCentre;
    QWidget* m_freeCentrePart;
    DocumentTable<bingo::GoalList, TypeRow>* m_types;
    QWidget* m_typesPart;
    QWidget* m_rowTypesPart;
};

} // namespace chancery::ui
