#include "ui/encounters/views/HandoutPane.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"
#include "ui/encounters/views/PagePreview.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QToolButton>

namespace chancery::ui {

using namespace encounters;

/// What a job needs, by value.
struct HandoutPane::Request {
    enum class Scope { All, Route, Shown };

    Campaign campaign;
    TableChoices choices;
    QStringList columns;
    QPageSize::PageSizeId paper = QPageSize::A4;
    Scope scope = Scope::All;
    QString shown;

    /// Until the user chooses, each watch of the journey is a column. Those that are no tags share one; a single such
    /// watch is added to the catalog, so that its column is headed "Day" and not "Otherwise".
    QStringList variants(Catalog& catalog) const {
        if (!columns.isEmpty())
            return columns;

        const QStringList planned = campaign.log.plan.watches.mid(0, mostConditions);
        QStringList watches;
        for (const QString& watch : planned)
            watches << (tagsNamedBy(catalog, watch).isEmpty() ? QString() : watch);
        if (watches.size() > 1 && watches.count(QString()) == 1) {
            const qsizetype plain = watches.indexOf(QString());
            watches[plain] = planned[plain];
            catalog.tagByKey.insert(keyOf(planned[plain]), static_cast<int>(catalog.tags.size()));
            catalog.tags.append({.name = planned[plain]});
        }
        return watches;
    }

    /// Each once, in the order of travel.
    Result<QStringList> placesOnRoute(const Catalog& catalog) const {
        QStringList names;
        for (const Leg& leg : campaign.log.plan.route) {
            if (leg.location.isEmpty())
                continue;
            const Result<int> index = catalog.findLocation(leg.location);
            if (!index)
                return index.diagnostics;
            names << catalog.locations[*index].name;
        }
        names.removeDuplicates();
        if (names.isEmpty())
            return Diagnostic::error("bad-route", Tr::tr("the route is empty; add a location to it"));
        return names;
    }

    Result<QList<PrintedPage>> pages(Scope wanted, const std::stop_token& stop) const {
        Result<TableMaker> maker = TableMaker::forPlay(campaign, choices);
        if (!maker)
            return maker.diagnostics;
        const Result<QList<TableSet>> sets = maker->sets(variants(maker->catalog));
        if (!sets)
            return sets.diagnostics;
        if (wanted != Scope::Route)
            return handoutPages(*sets, wanted == Scope::Shown ? shown : QString(), stop);

        const Result<QStringList> places = placesOnRoute(maker->catalog);
        if (!places)
            return places.diagnostics;
        QList<PrintedPage> onRoute;
        for (qsizetype i = 0; i < places->size() && !stop.stop_requested(); ++i)
            onRoute << handoutPages(*sets, places->at(i), stop);
        return onRoute;
    }
};

struct HandoutPane::Preview {
    render::TablePages pages;
    QPageSize::PageSizeId paper;
    Diagnostics errors;

    static Preview of(const Request& request, const std::stop_token& stop) {
        const Result<QList<PrintedPage>> content = request.pages(Request::Scope::Shown, stop);
        if (!content)
            return {{}, request.paper, content.diagnostics};
        return {{*content, PagePreview::printableArea(request.paper), stop}, request.paper};
    }
};

HandoutPane::HandoutPane(EncountersDocument& document)
    : m_document(document), m_columns(new QComboBox), m_paper(new QComboBox), m_scope(new QComboBox),
      m_notice(new Notice), m_preview(new PagePreview),
      m_print(makeAction(this, "printHandout", Tr::tr("Pri&nt Handout…"), "print")),
      m_save(makeAction(this, "saveHandout", Tr::tr("Save &Handout as PDF…"), "export")) {
    m_columns->setObjectName("handoutColumns");
    m_columns->setEditable(true);
    m_columns->setCompleter(nullptr);
    m_columns->setInsertPolicy(QComboBox::NoInsert);
    m_columns->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_columns->setMinimumContentsLength(14);
    m_columns->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_columns->lineEdit()->setPlaceholderText(Tr::tr("The journey's watches, or type: Day; Night + Rain"));
    m_paper->setObjectName("handoutPaper");
    m_paper->setAccessibleName(Tr::tr("Paper"));
    for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter})
        m_paper->addItem(QPageSize::key(paper), paper);
    m_paper->setCurrentIndex(m_paper->findData(render::usualPaper()));
    m_scope->setObjectName("handoutScope");
    m_scope->setAccessibleName(Tr::tr("Locations to save or print"));
    m_scope->setToolTip(m_scope->accessibleName());
    m_scope->addItems({Tr::tr("All locations"), Tr::tr("The route"), Tr::tr("This location")}); // As in `Scope`.
    m_notice->setObjectName("handoutNotice");
    remember(document, m_columns);
    remember(document, m_paper);
    remember(document, m_scope);

    QBoxLayout* zoom = across();
    for (QAction* action : m_preview->zoomActions())
        zoom->addWidget(toolButton(action));
    QBoxLayout* layout =
        down({pane(across({labelFor(Tr::tr("Col&umns"), m_columns), m_columns, m_paper})), m_notice, m_preview,
              wrappingRow({primaryButton(m_save), plainButton(m_print), m_scope, nullptr, pane(zoom)})});
    layout->setStretchFactor(m_preview, 1);
    setLayout(layout);

    connect(m_columns, &QComboBox::currentTextChanged, this, &HandoutPane::refresh);
    connect(m_paper, &QComboBox::currentIndexChanged, this, &HandoutPane::refresh);
    connect(m_print, &QAction::triggered, this, &HandoutPane::askToPrint);
    connect(m_save, &QAction::triggered, this, &HandoutPane::saveRequested);
}

FormatInfo HandoutPane::pdfFormat() {
    return {"handout", Tr::tr("Handout as PDF"), {"pdf"}};
}

HandoutPane::Request HandoutPane::request() const {
    return {m_document.value(),
            m_document.choices(),
            m_columns->currentText().trimmed().split(u';', Qt::SkipEmptyParts),
            static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()),
            static_cast<Request::Scope>(m_scope->currentIndex()),
            m_location};
}

Writer HandoutPane::pdfWriter() const {
    return [asked = request()](const QString& path, const std::stop_token& stop) -> Result<OutputFiles> {
        const Result<QList<PrintedPage>> pages = asked.pages(asked.scope, stop);
        return pages ? oneFile(path, render::encounterPdf(*pages, asked.paper, stop)) : pages.diagnostics;
    };
}

void HandoutPane::offerColumns(const QList<TagGroup>& groups) {
    constexpr qsizetype mostColumns = 6;
    if (std::exchange(m_groups, groups) == groups)
        return;

    const QSignalBlocker notAChoice(m_columns);
    const QString typed = m_columns->currentText();
    m_columns->clear();
    for (const TagGroup& group : groups) {
        if (group.names.size() <= mostColumns)
            m_columns->addItem(group.names.join("; "));
    }
    m_columns->setCurrentIndex(-1);
    m_columns->setEditText(typed);
}

void HandoutPane::showLocation(const QString& name) {
    m_location = name;
    refresh();
}

void HandoutPane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void HandoutPane::refresh() {
    if (!isVisible() || m_location.isEmpty())
        return;
    m_previewing.run([asked = request()](const Job& job) { return Preview::of(asked, job.stopToken()); },
                     [this](const Preview& preview) { showPreview(preview); });
}

void HandoutPane::showPreview(const Preview& preview) {
    if (preview.errors.isEmpty())
        m_preview->setPages(preview.pages, preview.paper);

    // The tab itself says what is wrong with the campaign.
    if (preview.errors.isEmpty() || !m_document.calculation().staleReason.isEmpty())
        return m_notice->hide();
    m_notice->say(Notice::Kind::Error, Tr::tr("This handout is stale: %1.").arg(firstError(preview.errors).cause));
}

void HandoutPane::askToPrint() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(Tr::tr("Encounter tables"));
    printer->setPageSize(QPageSize(request().paper));
    printer->setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
    if (QPrintDialog(printer.get(), this).exec() == QDialog::Accepted)
        print(printer);
}

void HandoutPane::print(const std::shared_ptr<QPrinter>& printer) {
    m_print->setEnabled(false);
    const auto work = [asked = request(), printer](const Job& job) {
        const Result<QList<PrintedPage>> pages = asked.pages(asked.scope, job.stopToken());
        if (pages)
            render::paintPages(*printer, render::encounterPages(*pages, job.stopToken()), job.stopToken());
        if (printer->printerState() == QPrinter::Error)
            return Diagnostics{Diagnostic::error("cannot-print", Tr::tr("the printer did not take the pages"))};
        return pages.diagnostics;
    };
    m_printing.run(work, [this](const Diagnostics& problems) { finishPrinting(problems); });
}

void HandoutPane::finishPrinting(const Diagnostics& problems) {
    m_print->setEnabled(true);
    remark(this, hasErrors(problems) ? Tr::tr("Not done: %1.").arg(firstError(problems).cause)
                                     : Tr::tr("The handout has gone to the printer."));
}

} // namespace chancery::ui
