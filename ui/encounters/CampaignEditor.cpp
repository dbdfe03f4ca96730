#include "ui/encounters/CampaignEditor.h"

#include "core/encounters/OnlyWhen.h"
#include "core/encounters/Renaming.h"
#include "core/encounters/Texts.h"
#include "core/encounters/formats/Formats.h"
#include "core/text/Directives.h"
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
    : m_document(document), m_pages(new QTabWidget), m_samples(plainLabel()), m_fix(new Notice) {
    QAction* declare = makeAction(this, "declareTags", Tr::tr("Add &Used Tags to the List"));
    connect(declare, &QAction::triggered, this, [this] { declareTags(tagNames(m_document.value())); });
    m_actions << declare;
    m_pages->setObjectName("lists");
    m_pages->setAccessibleName(Tr::tr("Lists"));
    m_pages->setDocumentMode(true);
    for (const ListKind kind : allLists)
        m_pages->addTab(listPage(kind), listTitle(kind));
    m_pages->addTab(matrixPage(), Tr::tr("Matrix"));
    m_editors[static_cast<int>(ListKind::Tags)]->addRowAction(declare);
    m_samples->setObjectName("samples");
    m_samples->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_fix->setObjectName("fix");
    setLayout(down({m_pages, m_samples, m_fix}));
    setFocusProxy(m_editors.first());
    connect(m_pages, &QTabWidget::currentChanged, this, &CampaignEditor::followPage);
    connect(&m_editors[static_cast<int>(ListKind::Locations)]->view(), &TableView::currentRowChanged, this,
            &CampaignEditor::locationRowChosen);
}

QWidget* CampaignEditor::listPage(ListKind kind) {
    m_tables << new EntryTable(m_document, kind, m_tagNames, this);
    m_editors << new TableEditor(*m_tables.last(), listId(kind) + "Table", listTitle(kind));
    connect(&m_editors.last()->view(), &TableView::currentRowChanged, this, &CampaignEditor::followRow);
    TableView& view = m_editors.last()->view();
    view.freezeFirstColumn();
    view.setTableTest([kind](const QString& text) { return isTableText(text, kind); });
    connect(&view, &TableView::tablePasted, this,
            [this, kind](const QString& text) { emit tablePasted({.text = text, .section = static_cast<int>(kind)}); });
    QBoxLayout* layout = down({m_editors.last()});

    if (kind == ListKind::Tags)
        layout->addWidget(note(
            Tr::tr("Type over a name to rename the tag everywhere. Give it another tag's name to merge the two.")));
    if (kind == ListKind::Tables)
        layout->addWidget(
            note(Tr::tr("Write {table:Name} in a name or note to roll on one of these. Type over the name "
                        "in a table's first row to rename it everywhere.")));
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
    followRow();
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
    followRow();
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

void CampaignEditor::takeSamplesFrom(const std::optional<EncounterRoller>& roller) {
    m_roller = roller;
}

int CampaignEditor::currentRow() const {
    const TableEditor* editor = m_editors.value(m_pages->currentIndex());
    return editor ? editor->view().currentRow() : -1;
}

void CampaignEditor::followRow() {
    const Entry entry = currentRow() < 0 ? Entry() : m_tables[m_pages->currentIndex()]->rows().value(currentRow());
    showSamples(entry);
    offerFix(entry);
}

/// Of the whole table for a row of a sub-table, and of the name and notes for an encounter that has directives.
void CampaignEditor::showSamples(const Entry& entry) {
    constexpr qsizetype mostSamples = 3;
    constexpr int mostTries = 12;
    QString source;
    if (m_pages->currentIndex() == static_cast<int>(ListKind::Tables) && !entry.table.isEmpty())
        source = "{table:" + text::escaped(entry.table) + u'}';
    else if (m_pages->currentIndex() == static_cast<int>(ListKind::Encounters))
        source = entry.notes.isEmpty() ? entry.name : entry.name + " — " + entry.notes;

    const auto parsed = text::Template::parse(source, text::Syntax::Lenient);
    random::Random random(u"samples");
    QStringList samples;
    for (int i = 0; m_roller && !parsed.isPlain() && i < mostTries && samples.size() < mostSamples; ++i) {
        if (const Result<QString> sample = m_roller->sample(parsed, random); sample && !sample->isEmpty())
            samples << "•  " + excerpt(shownName(*sample).simplified(), 200);
        samples.removeDuplicates();
    }
    m_samples->setText((QStringList{Tr::tr("For example:")} + samples).join(u'\n'));
    m_samples->setHidden(samples.isEmpty());
}

void CampaignEditor::offerFix(const Entry& entry) {
    const int page = m_pages->currentIndex();
    const int row = currentRow();
    if (entry.isFactorSplit) {
        const QString joined = QString(entry.factor).replace(u',', u'.');
        m_fix->say(Notice::Kind::Error, Tr::tr("The file has this factor in two cells."), Tr::tr("Use %1").arg(joined),
                   [table = m_tables[page], row, joined] {
                       table->editCells(Tr::tr("Mend Factor"),
                                        {{row, table->columnOf(static_cast<int>(Field::Factor)), joined}});
                   });
    } else if (!offerTableFix(entry) && !offerTagFix(entry)) {
        m_fix->hide();
    }
}

bool CampaignEditor::offerTagFix(const Entry& entry) {
    const QSet<QString> declared = declaredKeys(m_document.value());
    const QStringList used = entry.tags + OnlyWhenReader(m_document.value()).tagsOf(entry.onlyWhen);
    for (const QString& tag : declared.isEmpty() ? QStringList() : used) {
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

bool CampaignEditor::offerTableFix(const Entry& entry) {
    if (m_roller) // A missing table would have left the campaign without one.
        return false;

    const QStringList known = callableNames(m_document.value());
    const auto parsed = text::Template::parse(entry.name + u' ' + entry.notes, text::Syntax::Lenient);
    for (const text::Piece& call : text::tableCalls(parsed.pieces())) {
        const QString name = text::possibleTexts(call.arguments.first()).value_or(QStringList()).value(0).simplified();
        if (name.isEmpty() || std::ranges::count(known, keyOf(name), keyOf) > 0)
            continue;
        const QString meant = text::likelyMeanings(name, known).value(0);
        const QString text = Tr::tr("There is no table \"%1\".").arg(excerpt(name, 30));
        if (meant.isEmpty())
            m_fix->say(Notice::Kind::Error, text, Tr::tr("Add It"), [this, name] { addSubTable(name); });
        else
            m_fix->say(Notice::Kind::Error, text, Tr::tr("Change to \"%1\"").arg(excerpt(meant, 30)),
                       [this, name, meant] { correctCalls(name, meant); });
        return true;
    }
    return false;
}

void CampaignEditor::correctCalls(const QString& name, const QString& meant) {
    m_document.edit(Tr::tr("Correct Table Name"), [&](Campaign& campaign) { renameSubTable(campaign, name, meant); });
}

void CampaignEditor::addSubTable(const QString& name) {
    const int row = static_cast<int>(m_document->entries(ListKind::Tables).size());
    m_document.edit(Tr::tr("Add Sub-table"),
                    [&name](Campaign& campaign) { campaign.entries(ListKind::Tables).append({.table = name}); });
    showCell({static_cast<int>(ListKind::Tables), row, static_cast<int>(Field::Name)});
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
