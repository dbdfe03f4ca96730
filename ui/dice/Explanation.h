#pragma once

#include "core/dice/Parser.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace chancery::ui {

class Notice;

/// What stands under the field: the roll in words, what is wrong with it, and how other programs read it.
class Explanation : public QWidget {
    Q_OBJECT

public:
    Explanation();

    /// `expansion` is the expression for which a typed name stands, and otherwise empty.
    void explain(const dice::Parsed& parsed, const QString& expansion);
    void showFailure(const QString& why);
    bool showsFailure() const { return m_showsFailure; }

signals:
    void repairChosen(const QString& text);
    void dialectChosen(chancery::dice::Dialect dialect);
    void valueRequested(const QString& variable);

private:
    void showRemark(const dice::Remark& remark, bool isRefusal);
    void showOtherReadings(const QList<dice::Remark>& remarks, bool isRefusal);

    QLabel* m_reading;
    Notice* m_remark;
    QLabel* m_otherReadings;
    QWidget* m_offers;
    QList<std::pair<dice::Dialect, QPushButton*>> m_dialectButtons;
    bool m_showsFailure = false;
};

} // namespace chancery::ui
