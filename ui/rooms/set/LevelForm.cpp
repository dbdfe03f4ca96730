#include "ui/rooms/set/LevelForm.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "ui/common/FieldBinding.h"
#include "ui/common/Forms.h"
#include "ui/common/TextArea.h"
#include "ui/rooms/CurrentLevel.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace chancery::ui {
namespace {

int widthOf(const rooms::Level& level) {
    return level.size.width();
}

int heightOf(const rooms::Level& level) {
    return level.size.height();
}

void setWidthOf(rooms::Level& level, int width) {
    rooms::resize(level, {width, level.size.height()});
}

void setHeightOf(rooms::Level& level, int height) {
    rooms::resize(level, {level.size.width(), height});
}

void setPasswordOf(rooms::Level& level, const QString& password) {
    level.password = password.toUpper();
}

int rulesetIndexOf(const rooms::LevelSet& set) {
    return static_cast<int>(set.ruleset);
}

void setRulesetIndexOf(rooms::LevelSet& set, int index) {
    if (index == rulesetIndexOf(set))
        return;

    set.ruleset = static_cast<rooms::Ruleset>(index);
    set.dac.clear(); // The rules now go in the set itself.
}

} // namespace

LevelForm::LevelForm(CurrentLevel& level) : m_level(level), m_form(fieldRows(this)) {
    using rooms::Level;
    QLineEdit* title = addField(m_form, Tr::tr("Title"), "levelTitle", new QLineEdit);
    QLineEdit* author = addField(m_form, Tr::tr("Author"), "levelAuthor", new QLineEdit);
    QLineEdit* password = addField(m_form, Tr::tr("Password"), "levelPassword", new QLineEdit);
    QSpinBox* seconds =
        addField(m_form, Tr::tr("Time limit"), "levelTime", numberField(0, 0xFFFF, Tr::tr("None"), Tr::tr(" s")));
    QSpinBox* chips = addField(m_form, Tr::tr("Chips needed"), "levelChips", numberField(0, 0xFFFF));
    addSizeFields();
    TextArea* hint = addField(m_form, Tr::tr("Hint"), "levelHint", new TextArea);
    QComboBox* rules = addField(m_form, Tr::tr("Rules of the set"), "ruleset", choiceField({"MS", "Lynx"}));
    password->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z]{0,4}"), this));

    bindField(title, level, Tr::tr("Change Title"), &Level::title);
    bindField(author, level, Tr::tr("Change Author"), &Level::author);
    bindField(password, level, Tr::tr("Change Password"), &Level::password, setPasswordOf);
    bindField(seconds, level, Tr::tr("Change Time Limit"), &Level::seconds);
    bindField(chips, level, Tr::tr("Change Chips Needed"), &Level::chips);
    bindField(hint, level, Tr::tr("Change Hint"), &Level::hint);
    bindField(rules, level.document(), Tr::tr("Change Rules"), rulesetIndexOf, setRulesetIndexOf);
    connect(password, &QLineEdit::editingFinished, this, &LevelForm::mendPassword);
    connect(&level, &CurrentLevel::changed, this, &LevelForm::followLevel);
}

void LevelForm::addSizeFields() {
    m_width = addField(m_form, Tr::tr("Width"), "levelWidth", numberField(1, rooms::mostLevelSide));
    m_height = addField(m_form, Tr::tr("Height"), "levelHeight", numberField(1, rooms::mostLevelSide));
    bindField(m_width, m_level, Tr::tr("Resize Level"), widthOf, setWidthOf);
    bindField(m_height, m_level, Tr::tr("Resize Level"), heightOf, setHeightOf);
}

/// What was typed stays, as far as it can.
void LevelForm::mendPassword() {
    const QString typed = m_level->password;
    const QList<rooms::Level>& levels = m_level.document()->levels;
    const bool isUnneeded = typed.isEmpty() && m_level.document()->origin.format != u"ccl";
    if (isUnneeded || (typed.size() == 4 && std::ranges::count(levels, typed, &rooms::Level::password) == 1))
        return;

    const QString password = rooms::freePasswordLike(m_level.document().value(), typed);
    m_level.edit(Tr::tr("Change Password"), [&password](rooms::Level& edited) { edited.password = password; });
    remark(this, Tr::tr("A password needs four letters that no other level has, so it is now %1.").arg(password));
}

void LevelForm::followLevel() {
    m_width->setEnabled(!m_level->cells.isEmpty());
    m_height->setEnabled(!m_level->cells.isEmpty());
}

} // namespace chancery::ui
