#pragma once

#include "core/dice/RollBook.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace chancery::ui {

class Notice;
class OpenDocument;

/// What is asked about the typed roll. It shows only the fields of the chosen question.
class QuestionBar : public QWidget {
    Q_OBJECT

public:
    /// `measures` joins the first row.
    explicit QuestionBar(QWidget* measures);

    /// The typed text, and what gives it and the other rolls their meaning.
    void setRoll(const QString& text, dice::Dialect dialect, const dice::RollBook& book);
    void addComparison(const QString& text);
    void rememberIn(OpenDocument& document) const;

    /// Without a target. Fails where a field is empty or wrong.
    Result<dice::Question> question() const;
    bool takesTarget() const;
    /// What is wrong in one of this bar's fields, after the field's label; empty if nothing is.
    const QString& fieldFault() const { return m_fieldFault; }

signals:
    void changed();
    void dialectChosen(chancery::dice::Dialect dialect);

private:
    enum Choice { Odds, Bands, Versus, Attack };

    struct Fault {
        QLineEdit* field = nullptr;
        QString cause;
    };

    Choice choice() const;
    QWidget* attackFields();
    void followFields();
    void offerVariables();
    void showWarnings();
    Fault findFault() const;
    QLineEdit* rollsField() const;
    void markFault();
    QStringList rollNames() const;
    /// Those in this bar's own fields.
    QList<dice::AskedRoll> otherRolls() const;
    Diagnostics addRolls(dice::Question& question) const;
    Diagnostics addAttack(dice::Question& question) const;

    QString m_text;
    dice::Dialect m_dialect = dice::Dialect::Default;
    dice::RollBook m_book;
    QString m_variedName; ///< Outlasts the moments of typing in which no roll has it.

    QComboBox* m_choice;
    QLineEdit* m_compare;
    QLineEdit* m_opponent;
    QLineEdit* m_bands;
    QLineEdit* m_bandNames;
    QLineEdit* m_bonus;
    QLineEdit* m_armour;
    QComboBox* m_edge;
    QSpinBox* m_critical;
    QSpinBox* m_attacks;
    QComboBox* m_varied;
    QLineEdit* m_range;

    QWidget* m_comparePart;
    QWidget* m_opponentPart;
    QWidget* m_damageNote;
    QWidget* m_bandsRow;
    QWidget* m_attackRow;
    QWidget* m_varyRow;
    Notice* m_warning;
    QAction* m_faultSign;
    QLineEdit* m_faultyField = nullptr;
    QString m_fieldFault;
};

} // namespace chancery::ui
