#pragma once

class QAbstractButton;
class QAction;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;
class QTabBar;
class QTabWidget;

/// `remember` keeps a control that is no part of the value, such as a seed or a die, in a document's settings under
/// its `objectName`. It sets the control at once to what was kept, with the usual signals.
namespace chancery::ui {

class OpenDocument;
class SeedField;
class TextArea;

void remember(OpenDocument& document, QAbstractButton* toggle);
void remember(OpenDocument& document, QAction* toggle);
/// The text of an editable choice, and otherwise the index.
void remember(OpenDocument& document, QComboBox* choice);
void remember(OpenDocument& document, QDoubleSpinBox* number);
void remember(OpenDocument& document, QLineEdit* field);
void remember(OpenDocument& document, QSpinBox* number);
void remember(OpenDocument& document, QTabBar* pages);
void remember(OpenDocument& document, QTabWidget* pages);
void remember(OpenDocument& document, SeedField* seed);
void remember(OpenDocument& document, TextArea* field);

} // namespace chancery::ui
