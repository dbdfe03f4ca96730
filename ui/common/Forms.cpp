#include "ui/common/Forms.h"

#include "core/common/Tr.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace chancery::ui {

QFormLayout* fieldRows(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setSpacing(gap);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    return form;
}

QSpinBox* numberField(int least, int most, const QString& leastText, const QString& suffix) {
    auto* field = new QSpinBox;
    field->setRange(least, most);
    field->setSpecialValueText(leastText);
    field->setSuffix(suffix);
    field->setKeyboardTracking(false);
    return field;
}

QComboBox* choiceField(const QStringList& choices) {
    auto* field = new QComboBox;
    field->addItems(choices);
    return field;
}

OptionsDialog::OptionsDialog(QWidget* parent, const QString& title) : QDialog(parent), m_form(new QFormLayout(this)) {
    setObjectName("exportOptions");
    setWindowTitle(title);
    setMinimumWidth(64 * fontMetrics().averageCharWidth());
}

QComboBox* OptionsDialog::addChoice(const QString& label, const QList<std::pair<QString, int>>& items, int current) {
    auto* box = new QComboBox;
    for (const auto& [text, value] : items)
        box->addItem(text, value);
    box->setCurrentIndex(box->findData(current));
    m_form->addRow(labelFor(label, box), box);
    return box;
}

QComboBox* OptionsDialog::addPaperChoice(QPageSize::PageSizeId current) {
    return addChoice(Tr::tr("&Paper"), {{Tr::tr("A4"), QPageSize::A4}, {Tr::tr("Letter"), QPageSize::Letter}}, current);
}

bool OptionsDialog::ask(const QString& advice, const QString& acceptText) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->addRow(note(advice));
    m_form->addRow(buttons);
    return exec() == Accepted;
}

} // namespace chancery::ui
