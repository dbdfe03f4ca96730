#pragma once

#include "ui/common/Controls.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPageSize>
#include <QSpinBox>

/// Labelled fields, for the forms of tabs and for dialogs of options.
namespace chancery::ui {

template <class Field>
Field* addField(QFormLayout* form, const QString& label, const char* name, Field* field) {
    field->setObjectName(name);
    form->addRow(labelFor(label, field), field);
    return field;
}

QFormLayout* fieldRows(QWidget* parent);
/// `leastText`, if any, is shown in place of the least number.
QSpinBox* numberField(int least, int most, const QString& leastText = {}, const QString& suffix = {});
QComboBox* choiceField(const QStringList& choices);

/// Asks for options through the rows of `form()`.
class OptionsDialog : public QDialog {
public:
    OptionsDialog(QWidget* parent, const QString& title);

    QFormLayout* form() const { return m_form; }
    /// The choice's `currentData()` is the number beside its text.
    QComboBox* addChoice(const QString& label, const QList<std::pair<QString, int>>& items, int current);
    QComboBox* addPaperChoice(QPageSize::PageSizeId current);
    /// Shows the dialog, with `advice` above its buttons. False if the user cancels.
    bool ask(const QString& advice, const QString& acceptText);

private:
    QFormLayout* m_form;
};

} // namespace chancery::ui
