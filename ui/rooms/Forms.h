#pragma once

#include "ui/common/Controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

/// The fields of the Rooms tab's two forms.
namespace chancery::ui {

inline QFormLayout* fieldRows(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setSpacing(gap);
    return form;
}

template <class Field>
Field* addField(QFormLayout* form, const QString& label, const char* name, Field* field) {
    field->setObjectName(name);
    form->addRow(labelFor(label, field), field);
    return field;
}

/// `leastText`, if any, is shown in place of the least number.
inline QSpinBox* numberField(int least, int most, const QString& leastText = {}, const QString& suffix = {}) {
    auto* field = new QSpinBox;
    field->setRange(least, most);
    field->setSpecialValueText(leastText);
    field->setSuffix(suffix);
    field->setKeyboardTracking(false);
    return field;
}

inline QComboBox* choiceField(const QStringList& choices) {
    auto* field = new QComboBox;
    field->addItems(choices);
    return field;
}

} // namespace chancery::ui
