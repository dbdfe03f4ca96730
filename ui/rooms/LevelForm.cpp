#include "ui/rooms/LevelForm.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "ui/common/Forms.h"
#include "ui/rooms/CurrentLevel.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>

namespace chancery::ui {

LevelForm::LevelForm(CurrentLevel& level) {
    using rooms::Level;
    QFormLayout* form = fieldRows(this);
    const auto addText = [&](const QString& label, const char* name, const QString& undoText, QString Level::*member) {
        QLineEdit* field = addField(form, label, name, new QLineEdit);
        connect(field, &QLineEdit::textEdited, this, [=, &level](const QString& text) {
            level.edit(
                undoText, [&](Level& edited) { edited.*member = member == &Level::password ? text.toUpper() : text; },
                name);
        });
        connect(field, &QLineEdit::editingFinished, this, [&level] { level.document().endMerging(); });
        connect(&level, &CurrentLevel::changed, field, [=, &level] {
            if (field->text() != (*level).*member)
                field->setText((*level).*member);
        });
        return field;
    };
    const auto addNumber = [&](const QString& label, const char* name, const QString& undoText, QSpinBox* field,
                               auto read, auto write) {
        addField(form, label, name, field);
        connect(field, &QSpinBox::valueChanged, this, [=, &level](int number) {
            level.edit(
                undoText, [&](Level& edited) { write(edited, number); }, name);
        });
        connect(&level, &CurrentLevel::changed, field, [=, &level] {
            const QSignalBlocker quiet(field);
            field->setValue(read(*level));
        });
        return field;
    };

    addText(Tr::tr("Title"), "levelTitle", Tr::tr("Change Title"), &Level::title);
    addText(Tr::tr("Author"), "levelAuthor", Tr::tr("Change Author"), &Level::author);
    addText(Tr::tr("Password"), "levelPassword", Tr::tr("Change Password"), &Level::password)
        ->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z]{0,4}"), this));
    addNumber(Tr::tr("Time limit"), "levelTime", Tr::tr("Change Time Limit"),
              numberField(0, 0xFFFF, Tr::tr("None"), Tr::tr(" s")), std::mem_fn(&Level::seconds),
              [](Level& edited, int number) { edited.seconds = number; });
    addNumber(Tr::tr("Chips needed"), "levelChips", Tr::tr("Change Chips Needed"), numberField(0, 0xFFFF),
              std::mem_fn(&Level::chips), [](Level& edited, int number) { edited.chips = number; });
    QSpinBox* width = addNumber(
        Tr::tr("Width"), "levelWidth", Tr::tr("Resize Level"), numberField(1, rooms::mostLevelSide),
        [](const Level& shown) { return shown.size.width(); },
        [](Level& edited, int number) {
            rooms::resize(edited, {number, edited.size.height()});
        });
    QSpinBox* height = addNumber(
        Tr::tr("Height"), "levelHeight", Tr::tr("Resize Level"), numberField(1, rooms::mostLevelSide),
        [](const Level& shown) { return shown.size.height(); },
        [](Level& edited, int number) {
            rooms::resize(edited, {edited.size.width(), number});
        });

    QPlainTextEdit* hint = addField(form, Tr::tr("Hint"), "levelHint", new QPlainTextEdit);
    hint->setTabChangesFocus(true);
    hint->setUndoRedoEnabled(false);
    connect(hint, &QPlainTextEdit::textChanged, this, [hint, &level] {
        level.edit(
            Tr::tr("Change Hint"), [hint](Level& edited) { edited.hint = hint->toPlainText(); }, "hint");
    });
    QComboBox* rules = addField(form, Tr::tr("Rules of the set"), "ruleset", choiceField({"MS", "Lynx"}));
    connect(rules, &QComboBox::activated, this, [&level](int index) {
        level.document().edit(Tr::tr("Change Rules"), [index](rooms::LevelSet& set) {
            if (std::exchange(set.ruleset, static_cast<rooms::Ruleset>(index)) != static_cast<rooms::Ruleset>(index))
                set.dac.clear(); // The rules now go in the set itself.
        });
    });
    connect(&level, &CurrentLevel::changed, this, [=, &level] {
        const QSignalBlocker quiet(hint);
        if (hint->toPlainText() != level->hint)
            hint->setPlainText(level->hint);
        rules->setCurrentIndex(static_cast<int>(level.document()->ruleset));
        for (QSpinBox* side : {width, height})
            side->setEnabled(!level->cells.isEmpty());
    });
}

} // namespace chancery::ui
