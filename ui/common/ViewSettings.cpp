#include "ui/common/ViewSettings.h"

#include "ui/common/SeedField.h"
#include "ui/common/TextArea.h"
#include "ui/documents/OpenDocument.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

namespace chancery::ui {
namespace {

/// Each gives `usual` for a setting that is missing or of another type.
bool settingOr(const Json& kept, bool usual) {
    return kept.toBool(usual);
}

int settingOr(const Json& kept, int usual) {
    return static_cast<int>(kept.toInteger(usual));
}

double settingOr(const Json& kept, double usual) {
    return kept.toDouble(usual);
}

QString settingOr(const Json& kept, const QString& usual) {
    return kept.toString(usual);
}

template <class Control, class Get, class Set, class Signal>
void rememberAs(const QString& key, OpenDocument& document, Control* control, Get get, Set set, Signal changed) {
    Q_ASSERT(!key.isEmpty());
    const auto usual = std::invoke(get, control);
    if (const auto kept = settingOr(document.settings()[key], usual); kept != usual)
        std::invoke(set, control, kept);

    const auto store = [&document, key, control, get] { document.setSetting(key, std::invoke(get, control)); };
    store(); // A seed that was made up must come back too.
    QObject::connect(control, changed, &document, store);
}

template <class Control, class Get, class Set, class Signal>
void rememberByName(OpenDocument& document, Control* control, Get get, Set set, Signal changed) {
    rememberAs(control->objectName(), document, control, get, set, changed);
}

void chooseIfOffered(QComboBox* choice, int index) {
    if (index >= 0 && index < choice->count())
        choice->setCurrentIndex(index);
}

} // namespace

void remember(OpenDocument& document, QAbstractButton* toggle) {
    rememberByName(document, toggle, &QAbstractButton::isChecked, &QAbstractButton::setChecked,
                   &QAbstractButton::toggled);
}

void remember(OpenDocument& document, QAction* toggle) {
    rememberByName(document, toggle, &QAction::isChecked, &QAction::setChecked, &QAction::toggled);
}

void remember(OpenDocument& document, QComboBox* choice) {
    if (choice->isEditable())
        rememberByName(document, choice, &QComboBox::currentText, &QComboBox::setCurrentText,
                       &QComboBox::currentTextChanged);
    else
        rememberByName(document, choice, &QComboBox::currentIndex, chooseIfOffered, &QComboBox::currentIndexChanged);
}

void remember(OpenDocument& document, QDoubleSpinBox* number) {
    rememberByName(document, number, &QDoubleSpinBox::value, &QDoubleSpinBox::setValue, &QDoubleSpinBox::valueChanged);
}

void remember(OpenDocument& document, QLineEdit* field) {
    rememberByName(document, field, &QLineEdit::text, &QLineEdit::setText, &QLineEdit::textChanged);
}

void remember(OpenDocument& document, QSpinBox* number) {
    rememberByName(document, number, &QSpinBox::value, &QSpinBox::setValue, &QSpinBox::valueChanged);
}

void remember(OpenDocument& document, QTabBar* pages) {
    rememberByName(document, pages, &QTabBar::currentIndex, &QTabBar::setCurrentIndex, &QTabBar::currentChanged);
}

void remember(OpenDocument& document, QTabWidget* pages) {
    rememberByName(document, pages, &QTabWidget::currentIndex, &QTabWidget::setCurrentIndex,
                   &QTabWidget::currentChanged);
}

void remember(OpenDocument& document, SeedField* seed) {
    rememberAs("seed", document, seed, &SeedField::seed, &SeedField::startOn, &SeedField::seedChanged);
    remember(document, seed->lockAction());
}

void remember(OpenDocument& document, TextArea* field) {
    rememberByName(document, field, &TextArea::text, &TextArea::setPlainText, &TextArea::textChanged);
}

} // namespace chancery::ui
