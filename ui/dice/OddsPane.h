#pragma once

#include "ui/documents/JobRunner.h"
#include "ui/render/dice/OddsChart.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTabBar;
class QTableView;

namespace chancery::ui {

class Notice;
class OddsChartView;
class OddsTableModel;
class OpenDocument;

/// The chart and table of the typed expression, and of those it is compared with.
class OddsPane : public QWidget {
    Q_OBJECT

public:
    /// `resolve` turns the name of a roll into its expression.
    explicit OddsPane(std::function<QString(const QString&)> resolve);

    void setExpression(const QString& text);
    /// Marks the total for as long as its expression is the one typed.
    void setRolled(const QString& text, std::optional<qint64> total);
    void rememberIn(OpenDocument& document) const;
    void addComparison(const QString& text);
    /// Works out the chart as it now stands, from copies, so that any thread may call it.
    std::function<Result<render::OddsChart>(const std::stop_token&)> calculation() const;

private:
    void recalculate();
    void showFailure(const QString& why);
    void showChart();

    std::function<QString(const QString&)> m_resolve;
    QString m_text;
    QString m_rolledText;
    std::optional<qint64> m_rolled;
    render::OddsChart m_chart;
    QTabBar* m_measures;
    QLineEdit* m_compare;
    QLineEdit* m_target;
    QLabel* m_answer;
    Notice* m_notice;
    OddsChartView* m_view;
    OddsTableModel* m_model;
    QTableView* m_table;
    QTimer m_slow;
    JobRunner m_job;
};

} // namespace chancery::ui
