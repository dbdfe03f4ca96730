#include "ui/shell/ProblemsPanel.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/common/grid/TableModel.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QTreeView>

namespace chancery::ui {

class ProblemsPanel::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Diagnostics& problems() const { return m_problems; }

    void setProblems(Diagnostics problems) {
        problems = errorsFirst(std::move(problems));
        if (problems == m_problems)
            return;
        beginResetModel();
        m_problems = std::move(problems);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!isCellOf(*this, index))
            return {};

        const Diagnostic& problem = m_problems[index.row()];
        if (role == Qt::ToolTipRole)
            return plainHtml(problem.toString());
        if (role == Qt::AccessibleTextRole)
            return problem.toString();
        if (index.column() == 0 && role == Qt::DecorationRole)
            return severityIcon(problem.isError());
        if (role != Qt::DisplayRole)
            return {};
        Location place = problem.where;
        place.file = QFileInfo(place.file).fileName();
        return (index.column() == 0 ? problem.cause : place.toString()).simplified();
    }

private:
    Diagnostics m_problems;
};

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : QDockWidget(Tr::tr("Problems"), parent), m_model(new Model(this)), m_list(new QTreeView) {
    setObjectName("problemsPanel");
    setFeatures(DockWidgetClosable);
    setTitleBarWidget(new QWidget); // The status bar's button names it and hides it.
    m_list->setObjectName("problems");
    m_list->setAccessibleName(windowTitle());
    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, fontMetrics().horizontalAdvance(u'0') * 40);
    m_list->setMinimumHeight(fontMetrics().height() * 3);
    QBoxLayout* layout = down({m_list});
    layout->setContentsMargins(margin, 0, margin, 0);
    setWidget(pane(layout));

    connect(m_list, &QTreeView::clicked, this, &ProblemsPanel::activate);
    connect(m_list, &QTreeView::activated, this, &ProblemsPanel::activate);
}

void ProblemsPanel::setProblems(Diagnostics problems) {
    if (problems.isEmpty() && !m_model->problems().isEmpty())
        hide(); // The page gets its room back.
    m_model->setProblems(std::move(problems));
}

void ProblemsPanel::activate(const QModelIndex& index) {
    if (isCellOf(*m_model, index))
        emit activated(m_model->problems().value(index.row()));
}

void ProblemsPanel::activateNext() {
    if (m_model->problems().isEmpty())
        return;
    const int row = (m_list->currentIndex().row() + 1) % m_model->rowCount({});
    m_list->setCurrentIndex(m_model->index(row, 0));
    activate(m_list->currentIndex());
}

} // namespace chancery::ui
