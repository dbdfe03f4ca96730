#include "ui/dice/odds/QuestionBar.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Forms.h"
#include "ui/common/Icons.h"
#include "ui/common/Notice.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace chancery::ui {
namespace {

constexpr qsizetype mostSeries = 8;

/// `width` is in characters; without one the field takes the room that is left.
QLineEdit* questionField(const char* name, const QString& text, const QString& help, int width = 0) {
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setToolTip(help);
    if (width > 0) {
        field->setFixedWidth((width + 2) * field->fontMetrics().horizontalAdvance(u'0'));
        field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }
    return field;
}

QWidget* labelled(const QString& label, QWidget* field) {
    return pane(across({labelFor(label, field), field}));
}

} // namespace

QuestionBar::QuestionBar(QWidget* measures)
    : m_choice(choiceField({Tr::tr("Odds"), Tr::tr("Bands"), Tr::tr("Versus"), Tr::tr("Attack")})),
      m_compare(questionField("compare", {}, {})),
      m_opponent(questionField("opponent", "d20", Tr::tr("The other side's roll, or its name"))),
      m_bands(questionField("bands", "7, 10", Tr::tr("The lowest total of each band after the first"), 14)),
      m_bandNames(questionField("bandNames", {}, Tr::tr("Names for the bands, from the lowest, between commas"))),
      m_bonus(questionField("attackBonus", "5", Tr::tr("What is added to the d20: a number or an expression"), 11)),
      m_armour(questionField("armourClass", "15", Tr::tr("The armour class, or a range such as 10..20"), 6)),
      m_edge(choiceField({Tr::tr("One d20"), Tr::tr("Advantage"), Tr::tr("Disadvantage")})),
      m_critical(numberField(2, 20)), m_attacks(numberField(1, dice::Attack::mostAttacks)),
      m_varied(choiceField({Tr::tr("Nothing")})),
      m_range(questionField("variedRange", "0..10", Tr::tr("The values to try, such as 0..10"), 10)),
      m_comparePart(labelled(Tr::tr("&Compare with"), m_compare)),
      m_opponentPart(labelled(Tr::tr("Against"), m_opponent)),
      m_damageNote(note(Tr::tr("The typed roll is the damage of a hit."))),
      m_bandsRow(wrappingRow({labelled(Tr::tr("Bands begin at"), m_bands), labelled(Tr::tr("Names"), m_bandNames)})),
      m_attackRow(attackFields()),
      m_varyRow(pane(across({labelled(Tr::tr("Vary"), m_varied), labelled(Tr::tr("over"), m_range), nullptr}))),
      m_warning(new Notice), m_faultSign(new QAction(severityIcon(true), {}, this)) {
    m_warning->setObjectName("questionWarning");
    m_choice->setObjectName("question");
    m_choice->setAccessibleName(Tr::tr("Question"));
    m_choice->setToolTip(Tr::tr("What to ask about the roll"));
    m_damageNote->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_compare->setPlaceholderText(Tr::tr("Other rolls, such as: 3d6; d20"));
    m_compare->setClearButtonEnabled(true);
    m_bandNames->setPlaceholderText(Tr::tr("miss, weak hit, strong hit"));
    m_varied->setObjectName("varied");
    m_varied->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_varied->setToolTip(Tr::tr("Answer for each value of a variable"));

    QWidget* firstRow = wrappingRow({m_choice, measures, pane(across({m_comparePart, m_opponentPart, m_damageNote}))});
    setLayout(down({firstRow, m_bandsRow, m_attackRow, m_varyRow, m_warning}));

    for (QLineEdit* field : {m_compare, m_opponent, m_bands, m_bandNames, m_bonus, m_armour, m_range})
        connect(field, &QLineEdit::textChanged, this, &QuestionBar::followFields);
    for (QComboBox* box : {m_choice, m_edge})
        connect(box, &QComboBox::currentIndexChanged, this, &QuestionBar::followFields);
    for (QSpinBox* number : {m_critical, m_attacks})
        connect(number, &QSpinBox::valueChanged, this, &QuestionBar::followFields);
    connect(m_varied, &QComboBox::currentIndexChanged, this, [this] {
        m_variedName = m_varied->currentData().toString();
        followFields();
    });
    followFields();
}

QWidget* QuestionBar::attackFields() {
    m_edge->setObjectName("attackEdge");
    m_edge->setAccessibleName(Tr::tr("Advantage or disadvantage"));
    m_critical->setObjectName("criticalFrom");
    m_critical->setValue(20);
    m_critical->setToolTip(Tr::tr("The lowest natural roll that is a critical hit"));
    m_attacks->setObjectName("attacks");
    m_attacks->setToolTip(Tr::tr("How many attacks are made in a round"));
    return wrappingRow({labelled(Tr::tr("Bonus"), m_bonus), labelled(Tr::tr("AC"), m_armour), m_edge,
                        labelled(Tr::tr("Critical from"), m_critical), labelled(Tr::tr("Attacks"), m_attacks)});
}

void QuestionBar::setRoll(const QString& text, dice::Dialect dialect, const dice::RollBook& book) {
    m_text = text.trimmed();
    m_dialect = dialect;
    m_book = book;
    followFields();
}

void QuestionBar::addComparison(const QString& text) {
    if (!takesTarget())
        m_choice->setCurrentIndex(Odds);
    m_compare->setText(m_compare->text().trimmed().isEmpty() ? text : m_compare->text() + "; " + text);
}

void QuestionBar::rememberIn(OpenDocument& document) const {
    for (QLineEdit* field : {m_compare, m_opponent, m_bands, m_bandNames, m_bonus, m_armour, m_range})
        remember(document, field);
    for (QSpinBox* number : {m_critical, m_attacks})
        remember(document, number);
    for (QComboBox* box : {m_choice, m_edge})
        remember(document, box);
}

QuestionBar::Choice QuestionBar::choice() const {
    return static_cast<Choice>(m_choice->currentIndex());
}

bool QuestionBar::takesTarget() const {
    return choice() == Odds || choice() == Bands;
}

void QuestionBar::followFields() {
    m_comparePart->setVisible(takesTarget());
    m_opponentPart->setVisible(choice() == Versus);
    m_damageNote->setVisible(choice() == Attack);
    m_bandsRow->setVisible(choice() == Bands);
    m_attackRow->setVisible(choice() == Attack);
    offerVariables();
    showWarnings();
    markFault();
    emit changed();
}

void QuestionBar::offerVariables() {
    QStringList texts;
    for (const QString& name : rollNames())
        texts << dice::expressionFor(m_book, name);
    if (choice() == Attack)
        texts << m_bonus->text();

    const QSignalBlocker blocker(m_varied);
    while (m_varied->count() > 1)
        m_varied->removeItem(1);
    for (const QString& name : dice::variablesIn(texts)) {
        m_varied->addItem(excerpt(name, 24), name);
        if (dice::variableKey(name) == dice::variableKey(m_variedName))
            m_varied->setCurrentIndex(m_varied->count() - 1);
    }
    m_varyRow->setVisible(m_varied->count() > 1);
    m_range->setEnabled(m_varied->currentIndex() > 0);
}

void QuestionBar::showWarnings() {
    constexpr qsizetype mostLines = 3;
    QStringList lines;
    QList<dice::Dialect> offered;
    for (const dice::AskedRoll& roll : otherRolls()) {
        const dice::Parsed parsed = dice::parse(roll.text, {roll.dialect, m_book.values()});
        if (!parsed.expression)
            continue; // That is a fault, and no warning.

        // A named roll has a dialect of its own, which a choice made for another roll must not change.
        const bool canSwitch = !dice::rowOfRoll(m_book, roll.name) && !dice::rowOfRoll(m_book, m_text);
        for (const dice::Remark& remark : parsed.remarks) {
            lines << excerpt(roll.name, 24) + ": " + excerpt(remark.message, 300) + u'.';
            if (canSwitch)
                offered += remark.dialects;
        }
        if (lines.size() >= mostLines)
            break;
    }

    const QString words = lines.mid(0, mostLines).join(u'\n');
    if (lines.isEmpty())
        m_warning->hide();
    else if (offered.isEmpty())
        m_warning->say(Notice::Kind::Warning, words);
    else
        m_warning->say(Notice::Kind::Warning, words, Tr::tr("Read as %1").arg(dice::rulesOf(offered.first()).program),
                       [this, dialect = offered.first()] { emit dialectChosen(dialect); });
}

/// The field that holds the `otherRolls`.
QLineEdit* QuestionBar::rollsField() const {
    if (choice() == Attack)
        return m_bonus;
    return choice() == Versus ? m_opponent : m_compare;
}

QuestionBar::Fault QuestionBar::findFault() const {
    QList<dice::Variable> variables = m_book.values();
    if (m_varied->currentIndex() > 0) // It needs no value of its own.
        variables.append({m_variedName, "1"});

    for (const dice::AskedRoll& roll : otherRolls()) {
        const dice::Parsed parsed = dice::parse(roll.text, {roll.dialect, variables});
        if (parsed.expression)
            continue;
        const QString cause = parsed.remarks.first().message;
        const bool isOneOfSeveral = takesTarget();
        return {rollsField(), isOneOfSeveral ? excerpt(roll.name, 24) + ": " + cause : cause};
    }

    if (choice() == Bands) {
        if (const Result<dice::Bands> bands = dice::Bands::parse(m_bands->text()); !bands)
            return {m_bands, firstError(bands.diagnostics).cause};
        if (const Result<dice::Bands> bands = dice::Bands::parse(m_bands->text(), m_bandNames->text()); !bands)
            return {m_bandNames, firstError(bands.diagnostics).cause};
    }
    if (choice() == Attack) {
        if (const std::optional<Diagnostic> fault = dice::Question().setArmourClass(m_armour->text()))
            return {m_armour, fault->cause};
    }
    if (m_varied->currentIndex() > 0) {
        if (const Result<dice::Range> range = dice::Range::parse(m_variedName, m_range->text()); !range)
            return {m_range, firstError(range.diagnostics).cause};
    }
    return {};
}

/// With a sign inside the field, so that nothing moves while a roll is half typed.
void QuestionBar::markFault() {
    const Fault fault = findFault();
    if (fault.field != m_faultyField) {
        if (m_faultyField) {
            m_faultyField->removeAction(m_faultSign);
            m_faultyField->setAccessibleDescription({});
        }
        if (fault.field)
            fault.field->addAction(m_faultSign, QLineEdit::TrailingPosition);
        m_faultyField = fault.field;
    }

    m_fieldFault.clear();
    if (!fault.field)
        return;
    m_fieldFault = fault.field->accessibleName() + " – " + fault.cause + u'.';
    m_faultSign->setToolTip(plainHtml(fault.cause));
    fault.field->setAccessibleDescription(fault.cause);
}

QList<dice::AskedRoll> QuestionBar::otherRolls() const {
    if (choice() == Attack)
        return {{m_bonus->text(), m_bonus->text(), dice::rollFor(m_book, m_text, m_dialect).dialect}};

    QList<dice::AskedRoll> rolls;
    for (const QString& name : rollNames().mid(0, mostSeries)) {
        if (name != m_text)
            rolls << dice::rollFor(m_book, name, m_dialect);
    }
    return rolls;
}

QStringList QuestionBar::rollNames() const {
    if (choice() == Attack)
        return {m_text};
    if (choice() == Versus)
        return {m_text, m_opponent->text().trimmed()};

    QStringList names{m_text};
    for (const QString& name : m_compare->text().split(u';'))
        names << name.trimmed();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

Result<dice::Question> QuestionBar::question() const {
    dice::Question asked{.variables = m_book.values()};
    Diagnostics errors = addRolls(asked);
    if (choice() == Versus)
        asked.kind = dice::Question::Kind::Versus;
    if (choice() == Attack)
        errors += addAttack(asked);
    if (choice() == Bands) {
        const Result<dice::Bands> bands = dice::Bands::parse(m_bands->text(), m_bandNames->text());
        asked.bands = bands.value.value_or(dice::Bands());
        errors += bands.diagnostics;
    }

    if (m_varied->currentIndex() > 0) {
        if (asked.range)
            return Diagnostic::error("bad-range",
                                     Tr::tr("only one thing can run over a range: the armour class or a variable"));
        const Result<dice::Range> range = dice::Range::parse(m_varied->currentData().toString(), m_range->text());
        asked.range = range.value;
        errors += range.diagnostics;
    }
    return Result<dice::Question>::unlessErrors(asked, errors);
}

Diagnostics QuestionBar::addRolls(dice::Question& question) const {
    const QStringList names = rollNames();
    if (names.isEmpty() || names.size() > mostSeries)
        return {Diagnostic::error("limit", Tr::tr("a chart shows from 1 to %1 rolls").arg(mostSeries))};

    for (const QString& name : names) {
        if (const std::optional<Diagnostic> fault = dice::dialectFault(m_book, name))
            return {*fault};
        question.rolls << dice::rollFor(m_book, name, m_dialect);
    }
    return {};
}

Diagnostics QuestionBar::addAttack(dice::Question& question) const {
    question.kind = dice::Question::Kind::Attack;
    question.attack = {.bonus = m_bonus->text(),
                       .edge = static_cast<dice::Attack::Edge>(m_edge->currentIndex()),
                       .criticalFrom = m_critical->value(),
                       .attacks = m_attacks->value()};
    if (const std::optional<Diagnostic> fault = question.setArmourClass(m_armour->text()))
        return {*fault};
    return {};
}

} // namespace chancery::ui
