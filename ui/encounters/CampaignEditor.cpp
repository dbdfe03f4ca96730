#include "ui/encounters/CampaignEditor.h"

#include "core/encounters/Catalog.h"
#include "ui/common/Controls.h"
#include "ui/common/DocumentTable.h"
#include "ui/common/Notice.h"
#include "ui/common/TableEditor.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QTabWidget>

namespace chancery::ui {

using namespace encounters;
using CampaignTable = DocumentTable<Campaign, Entry>;

class EntryTable : public CampaignTable {
public:
    EntryTable(Document<Campaign>& document, ListKind kind, const QStringList& tagNames, QObject* parent)
        : CampaignTable(document,
                        {[kind](const Campaign& campaign) { return campaign.entries(kind); },
                         [kind](Campaign& campaign, const QList<Entry>& entries) { campaign.entries(kind) = entries; }},
                        {}, parent),
          m_campaign(document), m_kind(kind), m_tagNames(tagNames) {
        chooseColumns();
        connect(&document, &DocumentBase::replaced, this, [this] { chooseColumns(); });
    }

    int columnOf(int field) const {
        return static_cast<int>(std::max<qsizetype>(0, m_shown.indexOf(static_cast<encounters::Field>(field))));
    }

    /// Typing over a tag's name renames it everywhere.
    void editCells(const QString& label, const QList<CellEdit>& edits) override {
        if (m_kind == ListKind::Tags && edits.size() == 1 && edits.first().column == 0) {
            const QString from = rows().value(edits.first().row).name;
            const QString to = cleanCell(edits.first().text).simplified();
            if (!from.isEmpty() && !to.isEmpty() && timesDeclared(from) == 1) {
                const bool merges = keyOf(from) != keyOf(to) && timesDeclared(to) > 0;
                m_campaign.edit(merges ? Tr::tr("Merge Tags") : Tr::tr("Rename Tag"),
                                [&](Campaign& campaign) { renameTag(campaign, from, to); });
                return;
            }
        }
        CampaignTable::editCells(label, edits);
    }

private:
    using Kind = TableColumn::Kind;
    using Meaning = encounters::Field;

    qsizetype timesDeclared(const QString& name) const {
        return std::ranges::count_if(rows(), [key = keyOf(name)](const Entry& tag) { return keyOf(tag.name) == key; });
    }

    static Field cleanField(const TableColumn& column, QString Entry::*member) {
        Field field = textField(column, member);
        field.set = [member](Entry& entry, const QString& text) {
            entry.*member = member == &Entry::notes ? cleanCell(text) : cleanCell(text).simplified();
            entry.isFactorSplit &= member != &Entry::factor;
        };
        return field;
    }

    Field listField(const QString& title, int width, const QString& help, QStringList Entry::*member) const {
        return {{title, Kind::List, width, help, [this] { return m_tagNames; }},
                [member](const Entry& entry) { return (entry.*member).join(", "); },
                [this, member](Entry& entry, const QString& text) {
                    entry.*member =
                        splitTypedTags(text, text.contains(u',') ? declaredKeys(m_campaign.value()) : QSet<QString>());
                }};
    }

    QStringList typeNames() const {
        QStringList types;
        for (const Entry& tag : rows())
            types << tag.type;
        types.removeDuplicates();
        types.removeAll(QString());
        return types;
    }

    void chooseColumns() {
        QList<Field> fields;
        m_shown.clear();
        const auto add = [&](Meaning meaning, const Field& field) {
            m_shown << meaning;
            fields << field;
        };
        const bool isEncounters = m_kind == ListKind::Encounters;
        add(Meaning::Name, cleanField({Tr::tr("Name"), Kind::Text, m_kind == ListKind::Tags ? 0 : 19}, &Entry::name));
        if (isEncounters)
            add(Meaning::Factor,
                cleanField({Tr::tr("Factor"), Kind::Number, 7,
                            Tr::tr("How common it is: a number, a fraction, or a word such as rare"), rarityWords},
                           &Entry::factor));
        if (m_kind == ListKind::Tags)
            add(Meaning::Type,
                cleanField({Tr::tr("Type"), Kind::Text, 0, Tr::tr("Groups the conditions; never changes a weight"),
                            [this] { return typeNames(); }},
                           &Entry::type));
        else
            add(Meaning::Tags,
                listField(Tr::tr("Tags"), isEncounters ? 26 : 0, Tr::tr("With commas between them"), &Entry::tags));
        if (isEncounters) {
            add(Meaning::Quantity,
                cleanField({Tr::tr("Quantity"), Kind::Text, 8, Tr::tr("3, 2d4+1, 2-5 or any text")}, &Entry::quantity));
            add(Meaning::OnlyWhen,
                listField(Tr::tr("Only When"), 10,
                          Tr::tr("The encounter is possible only while one of these conditions is active"),
                          &Entry::onlyWhen));
        }
        if (m_kind != ListKind::Tags)
            add(Meaning::Notes, cleanField({Tr::tr("Notes"), Kind::Text, isEncounters ? 36 : 0}, &Entry::notes));
        if (std::ranges::any_of(m_campaign->entries(m_kind),
                                [](const Entry& entry) { return !entry.strayCells.isEmpty(); }))
            add(Meaning::StrayCells,
                listField(Tr::tr("Stray Cells"), 16, Tr::tr("Found beyond the last heading; move or delete them"),
                          &Entry::strayCells));
        setFields(fields);
    }

    Document<Campaign>& m_campaign;
    ListKind m_kind;
    const QStringList& m_tagNames;
    QList<Meaning> m_shown;
};

/// Writes its titles upwards, so that many narrow columns fit.
class UprightHeader : public QHeaderView {
public:
    UprightHeader() : QHeaderView(Qt::Horizontal) {}

protected:
    QSize sectionSizeFromContents(int /*section*/) const override {
        return {fontMetrics().height() + gap, 16 * fontMetrics().averageCharWidth()};
    }

    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        QStyleOptionHeader option;
        initStyleOption(&option);
        option.rect = box;
        style()->drawControl(QStyle::CE_HeaderSection, &option, painter, this);
        const QString title = shownName(model()->headerData(section, Qt::Horizontal).toString());
        painter->save();
        painter->translate(box.bottomLeft());
        painter->rotate(-90);
        painter->setPen(palette().color(QPalette::Text));
        painter->drawText(QRect(gap, 0, box.height(), box.width()), Qt::AlignVCenter,
                          fontMetrics().elidedText(title, Qt::ElideRight, box.height() - gap));
        painter->restore();
    }
};

/// A tick box for each entry and tag. The entries' names are the row headers, so they stay in sight.
class TagMatrix : public CampaignTable {
public:
    TagMatrix(Document<Campaign>& document, QObject* parent,
              const std::shared_ptr<ListKind>& kind = std::make_shared<ListKind>())
        : CampaignTable(
              document,
              {[kind](const Campaign& campaign) { return campaign.entries(*kind); },
               [kind](Campaign& campaign, const QList<Entry>& entries) { campaign.entries(*kind) = entries; }},
              {}, parent),
          m_kind(kind) {}

    void showList(ListKind kind) {
        *m_kind = kind;
        reload();
    }

    /// Ticking changes the order in which undeclared tags first appear, but must not move their columns.
    void showTags(const QStringList& names) {
        if (QSet(names.begin(), names.end()) == QSet(m_names.cbegin(), m_names.cend()))
            return;
        m_names = names;
        QList<Field> fields;
        for (const QString& name : names) {
            const auto isThisTag = [key = keyOf(name)](const QString& tag) { return keyOf(tag) == key; };
            fields.append({{name, TableColumn::Kind::Check, 1, name},
                           [isThisTag](const Entry& entry) {
                               return QString(std::ranges::any_of(entry.tags, isThisTag) ? "x" : "");
                           },
                           [isThisTag, name](Entry& entry, const QString& text) {
                               entry.tags.removeIf(isThisTag);
                               if (!text.isEmpty())
                                   entry.tags << name;
                           }});
        }
        setFields(fields);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical && role == Qt::DisplayRole)
            return excerpt(rows().value(section).name, 24);
        return CampaignTable::headerData(section, orientation, role);
    }

private:
    std::shared_ptr<ListKind> m_kind;
    QStringList m_names;
};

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
    connect(m_pages, &QTabWidget::currentChanged, this, &CampaignEditor::offerFix);
    connect(&m_editors[1]->view(), &TableView::currentRowChanged, this, &CampaignEditor::locationRowChosen);
}

QWidget* CampaignEditor::listPage(ListKind kind) {
    m_tables << new EntryTable(m_document, kind, m_tagNames, this);
    m_editors << new TableEditor(*m_tables.last(), listId(kind) + "Table", listTitle(kind));
    connect(&m_editors.last()->view(), &TableView::currentRowChanged, this, &CampaignEditor::offerFix);
    QBoxLayout* layout = down({m_editors.last()});
    layout->setContentsMargins(0, gap, 0, 0);
    if (kind == ListKind::Tags)
        layout->addWidget(note(
            Tr::tr("Type over a name to rename the tag everywhere. Give it another tag's name to merge the two.")));
    return pane(layout);
}

QWidget* CampaignEditor::matrixPage() {
    m_matrix = new TagMatrix(m_document, this);
    auto* view = new TableView(*m_matrix);
    view->setSortingEnabled(false); // Rows must keep still while they are ticked.
    view->setHorizontalHeader(new UprightHeader);
    view->horizontalHeader()->setDefaultSectionSize(view->verticalHeader()->defaultSectionSize());
    view->horizontalHeader()->setMaximumSectionSize(view->verticalHeader()->defaultSectionSize());
    view->setObjectName("matrix");
    view->setAccessibleName(Tr::tr("Tags of each entry"));
    view->verticalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    auto* list = new QComboBox;
    list->setObjectName("matrixList");
    list->addItems({listTitle(ListKind::Encounters), listTitle(ListKind::Locations)});
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(Tr::tr("Filter"));
    filter->setAccessibleName(Tr::tr("Filter"));
    connect(list, &QComboBox::currentIndexChanged, this, [this](int index) { m_matrix->showList(allLists[index]); });
    connect(filter, &QLineEdit::textChanged, view, [this, view](const QString& text) {
        view->setRowFilter(
            [this, key = keyOf(text)](int row) { return keyOf(m_matrix->rows()[row].name).contains(key); });
    });
    QBoxLayout* layout = down({pane(across({labelFor(Tr::tr("Tags of"), list), list, filter})), view});
    layout->setContentsMargins(0, gap, 0, 0);
    return pane(layout);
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
        const QString meant = likelyMeanings(tag, names).value(0);
        m_fix->say(Notice::Kind::Warning, Tr::tr("\"%1\" is not in the list of tags.").arg(excerpt(tag, 30)),
                   meant.isEmpty() ? Tr::tr("Add It") : Tr::tr("Change to \"%1\"").arg(excerpt(meant, 30)),
                   [this, tag, meant] {
                       if (meant.isEmpty())
                           declareTags({tag});
                       else
                           m_document.edit(Tr::tr("Correct Tag"),
                                           [&](Campaign& campaign) { renameTag(campaign, tag, meant); });
                   });
        return true;
    }
    return false;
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
