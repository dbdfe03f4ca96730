#include "ui/encounters/CampaignEditor.h"

#include "core/encounters/formats/Formats.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/grid/TableEditor.h"
#include "ui/encounters/EntryTable.h"
#include "ui/encounters/TagMatrix.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTabWidget>

namespace chancery::ui {

using namespace encounters;

CampaignEditor::CampaignEditor(Document<Campaign>& document)
    : m_document(document), m_pages(new QTabWidget), m_fix(new Notice) {
    QAction* declare = makeAction(this, "declareTags", Tr::tr("Add &Used Tags to the List"));
    connect(declare, &QAction::triggered, this, [this] { declareTags(tagNames(m_document.value())); });
    m_actions << declare;
    m_pages->setObjectName("lists");
    m_pages->setAccessibleName(Tr::tr("Lists"));
    m_pages->setDocumentMode(true);
    for (const ListKind kind : allLists)
        m_pages->addTab(listPage(kind), listTitle(kind));
    m_pages->addTab(matrixPage(), Tr::tr("Matrix"));
    m_editors.last()->addRowAction(declare);
    m_fix->setObjectName("fix");
    setLayout(down({m_pages, m_fix}));
    setFocusProxy(m_editors.first());
    connect(m_pages, &QTabWidget::currentChanged, this, &CampaignEditor::followPage);
    connect(&m_editors[1]->view(), &TableView::currentRowChanged, this, &CampaignEditor::locationRowChosen);
}

QWidget* CampaignEditor::listPage(ListKind kind) {
    m_tables << new EntryTable(m_document, kind, m_tagNames, this);
    m_editors << new TableEditor(*m_tables.last(), listId(kind) + "Table", listTitle(kind));
    connect(&m_editors.last()->view(), &TableView::currentRowChanged, this, &CampaignEditor::offerFix);
    TableView& view = m_editors.last()->view();
    view.setTableTest([kind](const QString& text) { return isTableText(text, kind); });
    connect(&view, &TableView::tablePasted, this,
            [this, kind](const QString& text) { emit tablePasted({.text = text, .section = static_cast<int>(kind)}); });
    QBoxLayout* layout = down({m_editors.last()});

    if (kind == ListKind::Tags)
        layout->addWidget(note(
            Tr::tr("Type over a name to rename the tag everywhere. Give it another tag's name to merge the two.")));
    return underTabs(pane(layout));
}

QWidget* CampaignEditor::matrixPage() {
    m_matrix = new TagMatrix(m_document, ListKind::Encounters, this);
    auto* editor = new TableEditor(*m_matrix, "matrix", Tr::tr("Tags of each entry"));
    TableView* view = &editor->view();
    view->setSortingEnabled(false); // Rows must keep still while they are ticked.
    view->setHorizontalHeader(new UprightHeader);
    view->horizontalHeader()->setDefaultSectionSize(view->verticalHeader()->defaultSectionSize());
    view->horizontalHeader()->setMaximumSectionSize(view->verticalHeader()->defaultSectionSize());
    view->verticalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    auto* list = new QComboBox;
    list->setObjectName("matrixList");
    list->addItems({listTitle(ListKind::Encounters), listTitle(ListKind::Locations)});
    connect(list, &QComboBox::currentIndexChanged, this, [this](int index) { m_matrix->showList(allLists[index]); });
    return underTabs(pane(down({pane(across({labelFor(Tr::tr("Tags of"), list), list, nullptr})), editor})));
}

void CampaignEditor::rememberIn(OpenDocument& document) const {
    remember(document, m_pages);
}

void CampaignEditor::followPage() {
    setFocusProxy(m_pages->currentWidget()->findChild<TableEditor*>());
    offerFix();
}

void CampaignEditor::showCheck(const Diagnostics& problems, const QStringList& tagNames) {
    m_tagNames = tagNames;
    m_matrix->showTags(tagNames);
    Diagnostics atCells = problems;
    for (Diagnostic& problem : atCells) {
        if (const EntryTable* table = m_tables.value(problem.anchor.section))
            problem.anchor.column = table->columnOf(problem.anchor.column);
    }
    for (int section = 0; section < m_tables.size(); ++section)
        m_tables[section]->showProblems(atCells, section);
    offerFix();
}

void CampaignEditor::showCell(const Anchor& anchor) {
    TableEditor* editor = m_editors.value(anchor.section);
    if (!editor)
        return;
    m_pages->setCurrentIndex(anchor.section);
    if (anchor.row >= 0 && anchor.row < m_tables[anchor.section]->rowCount())
        editor->showCell(anchor.row, m_tables[anchor.section]->columnOf(anchor.column));
    editor->setFocus();
}

void CampaignEditor::offerFix() {
    const int page = m_pages->currentIndex();
    const int row = page >= 0 && page < m_editors.size() ? m_editors[page]->view().currentRow() : -1;
    const Entry entry = row < 0 ? Entry() : m_tables[page]->rows().value(row);
    if (entry.isFactorSplit) {
        const QString joined = QString(entry.factor).replace(u',', u'.');
        m_fix->say(Notice::Kind::Error, Tr::tr("The file has this factor in two cells."), Tr::tr("Use %1").arg(joined),
                   [table = m_tables[page], row, joined] {
                       table->editCells(Tr::tr("Mend Factor"),
                                        {{row, table->columnOf(static_cast<int>(Field::Factor)), joined}});
                   });
    } else if (!offerTagFix(entry)) {
        m_fix->hide();
    }
}

bool CampaignEditor::offerTagFix(const Entry& entry) {
    const QSet<QString> declared = declaredKeys(m_document.value());
    for (const QString& tag : declared.isEmpty() ? QStringList() : entry.tags + entry.onlyWhen) {
        if (declared.contains(keyOf(tag)))
            continue;
        QStringList names;
        for (const Entry& each : m_document->entries(ListKind::Tags))
            names << each.name;
        names.removeAll(QString());
        const QString meant = text::likelyMeanings(tag, names).value(0);
        const QString text = Tr::tr("\"%1\" is not in the list of tags.").arg(excerpt(tag, 30));
        if (meant.isEmpty())
            m_fix->say(Notice::Kind::Warning, text, Tr::tr("Add It"), [this, tag] { declareTags({tag}); });
        else
            m_fix->say(Notice::Kind::Warning, text, Tr::tr("Change to \"%1\"").arg(excerpt(meant, 30)),
                       [this, tag, meant] { correctTag(tag, meant); });
        return true;
    }
    return false;
}

void CampaignEditor::correctTag(const QString& tag, const QString& meant) {
    m_document.edit(Tr::tr("Correct Tag"), [&](Campaign& campaign) { renameTag(campaign, tag, meant); });
}

void CampaignEditor::declareTags(const QStringList& names) {
    m_document.edit(Tr::tr("Add Tags"), [&names](Campaign& campaign) {
        const QSet<QString> declared = declaredKeys(campaign);
        for (const QString& name : names) {
            if (!declared.contains(keyOf(name)))
                campaign.entries(ListKind::Tags).append({.name = name});
        }
    });
}

} // namespace chancery::ui
