#pragma once

#include <QObject>

#include <functional>

class QAbstractButton;
class QComboBox;
class QLineEdit;
class QSpinBox;
class QWidget;

namespace chancery::ui {

class TextArea;

/// Ties a field to a part of a document; `bindField` makes one. The field shows the part after every change. What is
/// typed in it between arriving and leaving is one undo step, and Undo there is the document's.
class FieldBinding : public QObject {
    Q_OBJECT

public:
    struct Operations {
        std::function<void()> show;
        std::function<void(const QString& mergeKey)> store;
        std::function<void()> endMerging;
    };

    FieldBinding(QWidget* field, Operations operations);

    static bool isBound(const QWidget* field);
    /// Shows the part. Call it when the field comes to stand for another, such as the name of another template.
    void refresh();
    /// Stores text as it is typed, without changing it under the cursor.
    void storeTyping();
    /// Stores a choice as a step of its own, and shows what the document made of it.
    void storeChoice();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Operations m_operations;
    bool m_isBusy = false;
};

/// The kinds of field: what each holds, how it is shown, and when it counts as edited.
namespace field {

QString read(const QLineEdit* field);
QString read(const TextArea* field);
int read(const QSpinBox* field);
int read(const QComboBox* field); ///< The index of the choice.
bool read(const QAbstractButton* field);

void show(QLineEdit* field, const QString& text);
void show(TextArea* field, const QString& text);
void show(QSpinBox* field, int number);
void show(QComboBox* field, int index);
void show(QAbstractButton* field, bool isChecked);

void attach(QLineEdit* field, FieldBinding* binding);
void attach(TextArea* field, FieldBinding* binding);
void attach(QSpinBox* field, FieldBinding* binding);
void attach(QComboBox* field, FieldBinding* binding);
void attach(QAbstractButton* field, FieldBinding* binding);

} // namespace field

/// `source` is a `Document`, or something with its `value`, `edit`, `endMerging` and `changed`.
/// `get(value)` gives what the field shows, and `set(value, shown)` stores it.
template <class Field, class Source, class Get, class Set>
FieldBinding* bindField(Field* widget, Source& source, const QString& undoText, Get get, Set set) {
    FieldBinding::Operations operations;
    operations.show = [widget, &source, get] { field::show(widget, std::invoke(get, source.value())); };
    operations.store = [widget, &source, undoText, set](const QString& mergeKey) {
        const auto change = [&](auto& value) { set(value, field::read(widget)); };
        source.edit(undoText, change, mergeKey);
    };
    operations.endMerging = [&source] { source.endMerging(); };

    auto* binding = new FieldBinding(widget, std::move(operations));
    field::attach(widget, binding);
    QObject::connect(&source, &Source::changed, binding, &FieldBinding::refresh);
    binding->refresh();
    return binding;
}

/// The same for a member of the value.
template <class Field, class Source, class Value, class Part>
FieldBinding* bindField(Field* widget, Source& source, const QString& undoText, Part Value::*member) {
    return bindField(widget, source, undoText, member,
                     [member](Value& value, const Part& part) { value.*member = part; });
}

/// Replaces the choices only if they differ, so that an open list stays as it is.
void setChoices(QComboBox* field, const QStringList& choices);

} // namespace chancery::ui
