#pragma once

#include <QTableView>

namespace chancery::ui {

struct Bar {
    QStringList cells;
    double length = 0; ///< From 0 to 1.
    int seed = -1;
    int row = -1;
};

/// A bar chart that is also a table, so that it scrolls, takes keys and can be read aloud.
class BarChart : public QTableView {
public:
    BarChart(const QString& name, const QStringList& headings);

    /// An empty one for a row that there is not.
    Bar bar(int row) const;
    void setBars(const QList<Bar>& bars);

private:
    class Model;

    Model* m_model;
};

} // namespace chancery::ui
