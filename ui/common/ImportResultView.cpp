#include "ui/common/ImportResultView.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/documents/Dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace chancery::ui {

QTableWidget* previewTable(const QString& objectName, const QString& title) {
    constexpr int mostCharacters = 60;
    auto* table = new QTableWidget;
    table->setObjectName(objectName);
    table->setAccessibleName(title);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + gap);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setMaximumSectionSize(mostCharacters * table->fontMetrics().averageCharWidth());
    table->horizontalHeader()->setStretchLastSection(true);
    return table;
}

QTableWidgetItem* previewItem(const QString& text) {
    return new QTableWidgetItem(excerpt(text, 300).simplified());
}

ImportResultView::ImportResultView()
    : m_summary(plainLabel(Tr::tr("Reading…"))), m_page(new QComboBox), m_notice(new Notice),
      m_table(previewTable("importResult", Tr::tr("Result"))) {
    m_summary->setObjectName("importSummary");
    m_page->setObjectName("importPage");
    m_page->setAccessibleName(Tr::tr("Table to show"));
    m_page->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_page->setMinimumContentsLength(28);
    m_notice->setObjectName("importNotice");

    QBoxLayout* layout =
        down({pane(across({heading(Tr::tr("Result")), m_summary, nullptr, m_page})), m_notice, m_table});
    layout->setStretchFactor(m_table, 1);
    setLayout(layout);
    m_page->hide();
    connect(m_page, &QComboBox::activated, this, &ImportResultView::showPage);
}

void ImportResultView::showPreview(const ImportPreview& preview) {
    m_pages = preview.pages;
    m_summary->setText(preview.summary);
    showProblems(preview.problems);

    const QString shown = m_page->currentText();
    m_page->clear();
    for (const ImportPreview::Page& page : std::as_const(m_pages))
        m_page->addItem(page.title);
    m_page->setCurrentIndex(std::max(0, m_page->findText(shown)));
    m_page->setVisible(m_pages.size() > 1);
    showPage();
}

void ImportResultView::showProblems(const Diagnostics& problems) {
    if (problems.isEmpty())
        return m_notice->hide();

    QStringList lines;
    for (const Diagnostic& problem : errorsFirst(problems).mid(0, 100))
        lines << problem.toString();
    const int others = static_cast<int>(problems.size()) - 1;
    const QString text = others == 0 ? lines.first() : Tr::tr("%1 (and %n more)", nullptr, others).arg(lines.first());
    m_notice->say(hasErrors(problems) ? Notice::Kind::Error : Notice::Kind::Warning, text);
    m_notice->setToolTip(plainHtml(listedLines(lines)));
}

void ImportResultView::showPage() {
    const ImportPreview::Page page = m_pages.value(m_page->currentIndex());
    const bool isBoard = page.headings.isEmpty();
    m_table->clear();
    m_table->setRowCount(0);
    m_table->setRowCount(static_cast<int>(page.rows.size()));
    m_table->setColumnCount(static_cast<int>(isBoard ? page.rows.value(0).size() : page.headings.size()));
    m_table->setHorizontalHeaderLabels(page.headings);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column) {
            m_table->setItem(row, column, previewItem(page.rows[row].value(column)));
            if (isBoard)
                m_table->item(row, column)->setTextAlignment(Qt::AlignCenter);
        }
    }

    m_table->setWordWrap(isBoard);
    m_table->horizontalHeader()->setVisible(!isBoard);
    m_table->horizontalHeader()->setSectionResizeMode(isBoard ? QHeaderView::Stretch : QHeaderView::Interactive);
    m_table->verticalHeader()->setSectionResizeMode(isBoard ? QHeaderView::Stretch : QHeaderView::Fixed);
    if (!isBoard)
        m_table->resizeColumnsToContents();
}

} // namespace chancery::ui
