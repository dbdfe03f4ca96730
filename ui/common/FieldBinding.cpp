#include "ui/common/FieldBinding.h"

#include "ui/common/Controls.h"
#include "ui/common/TextArea.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFocusEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace chancery::ui {

FieldBinding::FieldBinding(QWidget* field, Operations operations)
    : QObject(field), m_operations(std::move(operations)) {
    field->installEventFilter(this);
}

bool FieldBinding::isBound(const QWidget* field) {
    return field->findChild<FieldBinding*>({}, Qt::FindDirectChildrenOnly) != nullptr;
}

void FieldBinding::refresh() {
    if (m_isBusy)
        return;

    const QScopedValueRollback busy(m_isBusy, true);
    m_operations.show();
}

void FieldBinding::storeTyping() {
    if (m_isBusy)
        return;

    const QScopedValueRollback busy(m_isBusy, true);
    m_operations.store(QString::number(reinterpret_cast<quintptr>(this)));
}

void FieldBinding::storeChoice() {
    m_operations.endMerging();
    storeTyping();
    refresh();
}

bool FieldBinding::eventFilter(QObject* /*watched*/, QEvent* event) {
    // On arriving and not on leaving, since a spin box hands over its number only as it is left.
    if (event->type() == QEvent::FocusIn)
        m_operations.endMerging();
    return false;
}

namespace field {

QString read(const QLineEdit* field) {
    return field->text().replace(lineBreakSign, u'\n');
}

QString read(const TextArea* field) {
    return field->text();
}

int read(const QSpinBox* field) {
    return field->value();
}

int read(const QComboBox* field) {
    return field->currentIndex();
}

bool read(const QAbstractButton* field) {
    return field->isChecked();
}

void show(QLineEdit* field, const QString& text) {
    if (read(field) == text)
        return;

    field->setText(QString(text).replace(u'\n', lineBreakSign));
    if (!field->hasFocus())
        field->setCursorPosition(0);
}

void show(TextArea* field, const QString& text) {
    if (read(field) == text)
        return;

    field->setPlainText(text);
    if (field->hasFocus())
        field->moveCursor(QTextCursor::End);
}

void show(QSpinBox* field, int number) {
    if (field->value() != number) // Setting it anyway would wipe a number that is half typed.
        field->setValue(number);
}

void show(QComboBox* field, int index) {
    field->setCurrentIndex(index);
}

void show(QAbstractButton* field, bool isChecked) {
    field->setChecked(isChecked);
}

void attach(QLineEdit* field, FieldBinding* binding) {
    field->setMaxLength(std::numeric_limits<int>::max());
    QObject::connect(field, &QLineEdit::textEdited, binding, &FieldBinding::storeTyping);
    QObject::connect(field, &QLineEdit::editingFinished, binding, &FieldBinding::refresh);
}

void attach(TextArea* field, FieldBinding* binding) {
    field->setUndoRedoEnabled(false);
    QObject::connect(field, &QPlainTextEdit::textChanged, binding, &FieldBinding::storeTyping);
}

void attach(QSpinBox* field, FieldBinding* binding) {
    field->setKeyboardTracking(false); // On the way to 12, a level must not become 1 wide.
    QObject::connect(field, &QSpinBox::valueChanged, binding, &FieldBinding::storeTyping);
}

void attach(QComboBox* field, FieldBinding* binding) {
    QObject::connect(field, &QComboBox::activated, binding, &FieldBinding::storeChoice);
}

void attach(QAbstractButton* field, FieldBinding* binding) {
    QObject::connect(field, &QAbstractButton::clicked, binding, &FieldBinding::storeChoice);
}

} // namespace field

void setChoices(QComboBox* field, const QStringList& choices) {
    QStringList offered;
    for (int index = 0; index < field->count(); ++index)
        offered << field->itemText(index);
    if (offered == choices)
        return;

    field->clear();
    field->addItems(choices);
}

} // namespace chancery::ui
