#pragma once

#include "core/dice/RollBook.h"
#include "ui/documents/JobRunner.h"
#include "ui/render/dice/AnswerChart.h"

#include <QWidget>

class QAbstractItemModel;
class QLabel;
class QLineEdit;
class QTabBar;
class QTableView;

namespace chancery::ui {

class Notice;
class OddsChartView;
class OddsTableModel;
class OpenDocument;
class QuestionBar;
class RangeTableModel;

/// A question about the typed roll, and its answer as a chart and a table.
class OddsPane : public QWidget {
    Q_OBJECT

public:
    OddsPane();

    void setRoll(const QString& text, dice::Dialect dialect, const dice::RollBook& book);
    /// Marks the total for as long as its expression is the one typed.
    void setRolled(const QString& text, std::optional<qint64> total);
    void rememberIn(OpenDocument& document) const;
    void addComparison(const QString& text);
    /// Works out the chart as it now stands, from copies, so that any thread may call it.
    std::function<Result<render::AnswerChart>(const std::stop_token&)> calculation() const;

signals:
    void dialectChosen(chancery::dice::Dialect dialect);

private:
    std::optional<qint64> target() const;
    dice::Measure measure() const;
    Result<dice::Question> question() const;
    void followQuestion();
    void followTarget();
    void workPatiently();
    void recalculate();
    void showWorking();
    void takeAnswers(const dice::Question& asked, const Result<QList<dice::Answer>>& answers);
    void showFailure(const QString& why);
    void showChart();
    void showOdds(render::OddsChart chart);
    void showTable(QAbstractItemModel* model);
    QString answerWords() const;

    QString m_rolledText;
    std::optional<qint64> m_rolled;
    double m_allowance = dice::Budget::quick;
    dice::Question m_answered; ///< The latest question that had an answer.
    QList<dice::Answer> m_answers;

    QTabBar* m_measures;
    QuestionBar* m_question;
    QLineEdit* m_target;
    QWidget* m_targetPart;
    QLabel* m_answer;
    Notice* m_notice;
    Notice* m_estimate;
    OddsChartView* m_view;
    OddsTableModel* m_oddsModel;
    RangeTableModel* m_rangeModel;
    QTableView* m_table;
    QTimer m_slow;
    JobRunner m_job;
};

} // namespace chancery::ui
