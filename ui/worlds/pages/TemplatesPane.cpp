#include "ui/worlds/pages/TemplatesPane.h"

#include "core/tables/Expander.h"
#include "core/text/Directives.h"
#include "core/worlds/Templates.h"
#include "ui/common/Controls.h"
#include "ui/common/FieldBinding.h"
#include "ui/common/grid/TableEditor.h"
#include "ui/worlds/pages/DirectiveEdit.h"
#include "ui/worlds/pages/TemplateRules.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSplitter>
#include <QTabWidget>

namespace chancery::ui {
namespace {

QString freeId(const QString& stem, const QList<Json>& rows) {
    for (qsizetype number = rows.size() + 1;; ++number) {
        QString id = stem + u'-' + QString::number(number);
        if (std::ranges::none_of(rows, [&id](const Json& row) { return row["id"] == id; }))
            return id;
    }
}

/// What is typed for a new template is also the name of its rooms, until they are given another.
FileColumn templateColumn() {
    FileColumn column = idColumn({.title = Tr::tr("Template")});
    column.field.set = [setId = column.field.set](Json& row, const QString& typed) {
        setId(row, typed);
        if (row["name"] == Tr::tr("New Room") && !typed.trimmed().isEmpty())
            row.set("name", text::capitalised(typed.simplified()));
    };
    return column;
}

QList<FileColumn> rarityColumns() {
    return {checkColumn("unique", Tr::tr("Unique"), Tr::tr("At most one in the world.")),
            checkColumn("required", Tr::tr("Required"), Tr::tr("At least one in the world."))};
}

} // namespace

TemplatesPane::TemplatesPane(TemplateDocument& document)
    : m_document(document), m_form(new QTabWidget), m_owner(new QComboBox),
      m_rules(new TemplateRules(document, [this] { return templatePath(); })) {
    setLayout(down({splitPanes("templatePanes", Qt::Vertical, {{buildTemplateList(), 230}, {m_form, 380}})}));

    m_owner->setObjectName("entryOwner");
    QBoxLayout* things = down({buildEntryList("items", Tr::tr("Items")), buildEntryList("npcs", Tr::tr("NPCs"))});
    things->insertLayout(0, across({labelFor(Tr::tr("Found in"), m_owner), m_owner}));
    m_owner->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_owner->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_form->setObjectName("templateForm");
    m_form->setDocumentMode(true);
    m_form->addTab(buildTextPage(), Tr::tr("Text"));
    m_form->addTab(underTabs(pane(things)), Tr::tr("Items and NPCs"));
    m_form->addTab(underTabs(buildFeatureList()), Tr::tr("Features"));
    m_form->addTab(m_rules, Tr::tr("Rules"));

    connect(&m_lists.first().editor()->view(), &TableView::currentRowChanged, this, &TemplatesPane::followSelection);
    connect(m_owner, &QComboBox::activated, this, &TemplatesPane::reloadForm);
    connect(&document, &DocumentBase::changed, this, &TemplatesPane::followSelection);
    followSelection();
}

QWidget* TemplatesPane::addList(const FileList::Identity& identity, const QList<FileColumn>& columns,
                                const std::function<Json()>& blank) {
    JsonTable::Source source = FileList::sourceAt(identity.path, [blank](const Json*) { return blank(); });
    source.set = [store = source.set](Json& root, const QList<Json>& rows) {
        const QList<Json> oldRooms = root["rooms"].items();
        store(root, rows);
        followTemplateIds(root, oldRooms);
    };
    m_lists.append({m_document, identity, source, columns, this});
    return m_lists.last().editor();
}

QWidget* TemplatesPane::buildTemplateList() {
    const worlds::RoomTemplate usual;
    return addList(
        {"templateTable", Tr::tr("Templates"), [] { return JsonPath{"rooms"}; }},
        {templateColumn(),
         numberColumn("weight",
                      {.title = Tr::tr("Weight"),
                       .width = 6,
                       .help = Tr::tr("How often it is chosen. With 0 it serves only as a start, entrance or exit.")},
                      usual.weight),
         numberColumn("difficulty",
                      {.title = Tr::tr("Difficulty"),
                       .width = 6,
                       .help = Tr::tr("Which of the distance thresholds it belongs to, from 0. Blank fits all.")}),
         numberColumn("featureChance",
                      {.title = Tr::tr("Feature %"),
                       .width = 6,
                       .help = Tr::tr("The chance that a room gets one of its features.")},
                      usual.featureChance)},
        [this] {
            return Json::object(
                {{"id", freeId("room", m_document.value()["rooms"].items())}, {"name", Tr::tr("New Room")}});
        });
}

QWidget* TemplatesPane::buildTextPage() {
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, gap, 0, 0);
    grid->setHorizontalSpacing(margin);
    grid->setVerticalSpacing(gap / 2);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->addWidget(note(Tr::tr("For example")), 0, 1);
    addText(*grid, "name", Tr::tr("Name"), 1);
    addText(*grid, "description", Tr::tr("Description"), 3);
    addText(*grid, "smell", Tr::tr("Smell"), 2);
    grid->setRowStretch(3, 1);
    grid->addWidget(note(Tr::tr("Directives: {random:this:that}, {dice:2d6}, {table:Name}, {a:owl}, {count:4:wolf}, "
                                "{keep:name:text} and {again:name}")),
                    6, 0, 1, 2);
    auto* page = new QWidget;
    page->setLayout(grid);
    return page;
}

void TemplatesPane::addText(QGridLayout& grid, const QString& key, const QString& title, int lines) {
    auto* edit = new DirectiveEdit(lines, std::bind_front(&TemplatesPane::sample, this, key));
    edit->setObjectName(key + "Text");
    const int row = 2 * static_cast<int>(m_texts.size());
    grid.addWidget(labelFor(title, edit), row, 0);
    grid.addWidget(edit, row + 1, 0);
    grid.addWidget(edit->samples(), row + 1, 1);
    m_texts.insert(key, edit);

    const auto get = [this, key](const Json& root) { return typedText(valueAt(root, templatePath() << key)); };
    const auto set = [this, key](Json& root, const QString& text) {
        const bool isLeftOut = text.isEmpty() && key != u"name";
        storeAt(root, templatePath() << key, isLeftOut ? Json() : Json(text));
    };
    m_textBindings << bindField(edit, m_document, Tr::tr("Edit %1").arg(title), get, set);
}

QWidget* TemplatesPane::buildEntryList(const QString& key, const QString& title) {
    const worlds::Entry usual;
    const bool areItems = key == u"items";
    QList<FileColumn> columns{
        textColumn("name", {.title = areItems ? Tr::tr("Item") : Tr::tr("NPC"),
                            .width = 14,
                            .help = Tr::tr("Without \"a\" or \"the\", which engines add.")}),
        textColumn("description", {.title = Tr::tr("Description"), .width = 16}),
        numberColumn("chance", {.title = Tr::tr("Chance %"), .width = 4}, usual.chance),
        numberColumn("count",
                     {.title = Tr::tr("Count"), .width = 5, .help = Tr::tr("A number up to 20, or dice such as d3+1.")},
                     usual.count)};
    columns << rarityColumns() << pluralColumn();
    if (areItems)
        columns << checkColumn("scenery", Tr::tr("Scenery"), Tr::tr("It can be examined, but not taken."));

    const auto path = [this, key] { return ownerPath() << key; };
    const auto blank = [] { return Json::object({{"name", Tr::tr("thing")}}); };
    return addList({key + "Table", title, path}, columns, blank);
}

QWidget* TemplatesPane::buildFeatureList() {
    const QList<FileColumn> columns{
        idColumn({.title = Tr::tr("Feature"), .width = 10}),
        numberColumn("weight", {.title = Tr::tr("Weight"), .width = 4}, 1),
        textColumn("text", {.title = Tr::tr("Added to the description"), .width = 24}),
        textColumn("smell", {.title = Tr::tr("Smell"), .width = 12, .help = Tr::tr("Replaces the room's own.")})};
    const auto path = [this] { return templatePath() << "features"; };
    const auto blank = [this, path] {
        return Json::object({{"id", freeId("feature", valueAt(m_document.value(), path()).items())}});
    };
    return addList({"featureTable", Tr::tr("Features"), path}, columns + rarityColumns(), blank);
}

void TemplatesPane::followTables() {
    if (std::exchange(m_tableRows, m_document.value()["tables"]) == m_document.value()["tables"])
        return;

    m_book = {};
    for (const Json& row : m_tableRows.items())
        m_book.open(row["table"].toString())
            .add(text::Template::parse(row["text"].toString(), text::Syntax::Story),
                 std::clamp<qint64>(row["weight"].toInteger(1), 0, worlds::mostRowWeight));
}

/// The template's earlier texts are expanded first, for the choices that they keep.
Result<QString> TemplatesPane::sample(const QString& key, const QString& text, random::Random& draws) const {
    const Json& room = valueAt(m_document.value(), templatePath());
    const QString language = m_document.value()["language"].toString();
    text::Scope scope{text::languageOf({room["name"].toString(), room["description"].toString()})};
    if (!language.isEmpty())
        scope.language =
            language.startsWith("en", Qt::CaseInsensitive) ? text::Language::English : text::Language::Other;

    const auto expand = [&](const QString& source) {
        return tables::expand(text::Template::parse(source, text::Syntax::Story), m_book, draws, {}, &scope);
    };
    const QStringList order{"name", "description", "smell"};
    for (const QString& earlier : order.first(order.indexOf(key)))
        std::ignore = expand(room[earlier].toString().left(4000));
    return expand(text);
}

JsonPath TemplatesPane::templatePath() const {
    return {"rooms", QString::number(m_template)};
}

JsonPath TemplatesPane::ownerPath() const {
    return m_owner->currentIndex() > 0 ? templatePath() << "features" << QString::number(m_owner->currentIndex() - 1)
                                       : templatePath();
}

void TemplatesPane::selectTemplate(int index) {
    m_lists.first().editor()->showCell(index, 0);
}

void TemplatesPane::showRules() {
    m_form->setCurrentWidget(m_rules);
}

void TemplatesPane::followSelection() {
    const int last = static_cast<int>(m_document.value()["rooms"].items().size()) - 1;
    const int current = m_lists.first().editor()->view().currentRow();
    const int chosen = std::max(0, std::min(current < 0 ? m_template : current, last));
    const int owner = m_owner->currentIndex();
    const bool hasMoved = std::exchange(m_template, chosen) != chosen;
    if (hasMoved) {
        m_owner->setCurrentIndex(0);
        m_document.endMerging();
        for (FieldBinding* binding : std::as_const(m_textBindings))
            binding->refresh();
        m_rules->refresh();
    }
    followTables();
    for (DirectiveEdit* edit : std::as_const(m_texts))
        edit->annotate();
    m_form->setEnabled(last >= 0);
    offerOwners();
    if (hasMoved || owner != m_owner->currentIndex())
        reloadForm();
}

void TemplatesPane::offerOwners() {
    const Json& room = valueAt(m_document.value(), templatePath());
    QStringList owners{Tr::tr("every room of this template")};
    for (const Json& feature : room["features"].items())
        owners << Tr::tr("rooms with the feature %1").arg(excerpt(feature["id"].toString(), 30));

    const int owner = m_owner->currentIndex();
    setChoices(m_owner, owners);
    m_owner->setCurrentIndex(owner > 0 && owner < m_owner->count() ? owner : 0);
}

void TemplatesPane::reloadForm() {
    for (const FileList& list : m_lists.mid(1))
        list.reload();
    showProblems(m_problems);
}

void TemplatesPane::showProblems(const Diagnostics& problems) {
    m_problems = problems;
    for (const FileList& list : std::as_const(m_lists))
        list.showProblems(problems);
}

void TemplatesPane::goTo(const JsonPath& path) {
    selectTemplate(path.value(1).toInt());
    m_owner->setCurrentIndex(path.value(2) == u"features" && path.size() > 5 ? path[3].toInt() + 1 : 0);
    reloadForm();
    QWidget* target = m_texts.value(path.value(2));
    if (!target)
        target = m_rules->fieldOf(path.value(2));
    // The innermost list that holds the path: entries, then features, then templates.
    for (const int index : {1, 2, 3, 0}) {
        if (!target && m_lists[index].showCell(path))
            target = m_lists[index].editor();
    }
    for (int page = 0; target && page < m_form->count(); ++page) {
        if (m_form->widget(page)->isAncestorOf(target))
            m_form->setCurrentIndex(page);
    }
    (target ? target : m_lists.first().editor())->setFocus();
}

} // namespace chancery::ui
