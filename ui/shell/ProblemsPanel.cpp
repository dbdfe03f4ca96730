#include "ui/shell/ProblemsPanel.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"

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
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override {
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

    const auto activate = [this](const QModelIndex& index) { emit activated(m_model->problems().value(index.row())); };
    connect(m_list, &QTreeView::clicked, this, activate);
    connect(m_list, &QTreeView::activated, this, activate);
}

void ProblemsPanel::setProblems(Diagnostics problems) {
    m_model->setProblems(std::move(problems));
}

QString ProblemsPanel::summary() const {
    const auto errors = static_cast<int>(std::ranges::count_if(m_model->problems(), &Diagnostic::isError));
    const int warnings = static_cast<int>(m_model->problems().size()) - errors;
    QStringList parts;
    if (errors > 0)
        parts << Tr::tr("%n error(s)", nullptr, errors);
    if (warnings > 0)
        parts << Tr::tr("%n warning(s)", nullptr, warnings);
    return parts.isEmpty() ? Tr::tr("No problems") : parts.join(", ");
}

bool ProblemsPanel::hasErrors() const {
    return chancery::hasErrors(m_model->problems());
}

bool ProblemsPanel::isEmpty() const {
    return m_model->problems().isEmpty();
}

void ProblemsPanel::activateNext() {
    if (isEmpty())
        return;
    const int row = (m_list->currentIndex().row() + 1) % m_model->rowCount({});
    m_list->setCurrentIndex(m_model->index(row, 0));
    emit activated(m_model->problems().value(row));
}

} // namespace chancery::ui
