#pragma once

#include "core/common/Diagnostic.h"

#include <QDockWidget>

class QTreeView;

namespace chancery::ui {

/// The problems of the tab that is showing, errors first.
class ProblemsPanel : public QDockWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent);

    void setProblems(Diagnostics problems);
    /// Goes to the problem after the current one.
    void activateNext();

signals:
    void activated(const chancery::Diagnostic& problem);

private:
    class Model;

    void activate(const QModelIndex& index);

    Model* m_model;
    QTreeView* m_list;
};

} // namespace chancery::ui
