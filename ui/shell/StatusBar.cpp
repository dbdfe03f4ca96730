#include "ui/shell/StatusBar.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace chancery::ui {
namespace {

/// "2 errors, 1 warning".
QString countOf(const Diagnostics& problems) {
    const auto errors = static_cast<int>(std::ranges::count_if(problems, &Diagnostic::isError));
    const int warnings = static_cast<int>(problems.size()) - errors;
    QStringList parts;
    if (errors > 0)
        parts << Tr::tr("%n error(s)", nullptr, errors);
    if (warnings > 0)
        parts << Tr::tr("%n warning(s)", nullptr, warnings);
    return parts.isEmpty() ? Tr::tr("No problems") : parts.join(", ");
}

/// A place in a JSON file means nothing to someone who edits it in the window.
QString errorLine(const Diagnostic& error) {
    const QString text = error.where.part.startsWith(u'$') ? error.cause : error.partAndCause();
    return Tr::tr("Error (F8 goes there): %1").arg(text.simplified());
}

} // namespace

StatusBar::StatusBar() : m_firstError(plainLabel()), m_problems(new QToolButton) {
    m_firstError->setObjectName("firstError");
    m_firstError->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setFixedWidth(120);
    progress->setAccessibleName(Tr::tr("Working"));
    QAction* stop = makeAction(this, "stopFileWork", Tr::tr("Stop"), "stop");
    m_busy = pane(across({progress, toolButton(stop, Qt::ToolButtonTextBesideIcon)}));

    m_problems->setObjectName("problemsButton");
    m_problems->setAutoRaise(true);
    m_problems->setIconSize({18, 18}); // As tall as Stop, so that the page keeps still when that comes and goes.
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_problems->setToolTip(Tr::tr("Show or hide the list of problems"));

    setSizeGripEnabled(false);
    setContentsMargins(gap, 0, gap, 0);
    addWidget(m_firstError, 1);
    addPermanentWidget(m_busy);
    addPermanentWidget(m_problems);
    m_busy->hide();

    connect(stop, &QAction::triggered, this, &StatusBar::stopRequested);
    connect(m_problems, &QToolButton::clicked, this, &StatusBar::problemsRequested);
}

void StatusBar::say(const QString& text) {
    showMessage(text, 8000);
}

void StatusBar::setBusy(bool isBusy) {
    m_busy->setVisible(isBusy);
}

void StatusBar::showProblems(const Diagnostics& problems) {
    m_problems->setText(countOf(problems));
    m_problems->setIcon(problems.isEmpty() ? icon("check") : severityIcon(hasErrors(problems)));

    m_firstError->setText(hasErrors(problems) ? errorLine(firstError(problems)) : QString());
}

} // namespace chancery::ui
