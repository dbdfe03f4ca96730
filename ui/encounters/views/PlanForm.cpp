#include "ui/encounters/views/PlanForm.h"

#include "core/encounters/journeys/Journeys.h"
#include "ui/common/FieldBinding.h"
#include "ui/common/Forms.h"
#include "ui/common/grid/DocumentTable.h"
#include "ui/common/grid/TableView.h"

#include <QHeaderView>
#include <QLineEdit>

namespace chancery::ui {

using namespace encounters;

namespace {

/// Emptying a row takes it off the route.
void storeRoute(Campaign& campaign, QList<Leg> route) {
    route.removeAll(Leg());
    campaign.log.plan.route = route;
}

} // namespace

PlanForm::PlanForm(Document<Campaign>& document)
    : m_document(document), m_route(routeView()), m_watches(new QLineEdit), m_check(new QLineEdit) {
    m_watches->setPlaceholderText(Tr::tr("Such as: Day, Night"));
    m_watches->setToolTip(Tr::tr("The watches of a day, with commas between. A tag's name makes it active"));
    m_check->setPlaceholderText("1-in-6");
    m_check->setToolTip(Tr::tr("1-in-6 unless given, or a percentage. A location's own check wins"));
    bindFields();

    QWidget* fields = pane(down({labelFor(Tr::tr("&Watches of a day"), m_watches), m_watches,
                                 labelFor(Tr::tr("Chec&k in each watch"), m_check), m_check, nullptr}));
    QBoxLayout* layout = across({m_route, fields});
    layout->setStretch(0, 3);
    layout->setStretch(1, 2);
    layout->setSpacing(margin);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

TableView* PlanForm::routeView() {
    using Route = DocumentTable<Campaign, Leg>;
    const TableColumn place{.title = Tr::tr("Route"),
                            .help = Tr::tr("A location in each row, in the order of travel"),
                            .completions = [this] { return locationNames(); }};
    const TableColumn days{Tr::tr("Days"), TableColumn::Kind::Number, 7,
                           Tr::tr("How long the party is there; blank is 1")};
    auto* model = new Route(m_document, {[](const Campaign& campaign) { return campaign.log.plan.route; }, storeRoute},
                            {Route::textField(place, &Leg::location), Route::textField(days, &Leg::days)}, this);

    constexpr int rowsShown = 4;
    auto* view = new TableView(*model);
    view->setObjectName("route");
    view->setAccessibleName(place.title);
    view->setSortingEnabled(false);
    view->setFixedHeight(view->horizontalHeader()->sizeHint().height() +
                         rowsShown * view->verticalHeader()->defaultSectionSize() + 2 * view->frameWidth());
    return view;
}

QStringList PlanForm::locationNames() const {
    QStringList names;
    for (const Entry& location : m_document->entries(ListKind::Locations))
        names << location.name;
    return names;
}

void PlanForm::bindFields() {
    m_watches->setObjectName("watches");
    bindField(
        m_watches, m_document, Tr::tr("Edit Watches"),
        [](const Campaign& campaign) { return campaign.log.plan.watches.join(", "); },
        [](Campaign& campaign, const QString& text) {
            campaign.log.plan.watches = splitTypedTags(text, declaredKeys(campaign));
        });

    m_check->setObjectName("check");
    bindField(
        m_check, m_document, Tr::tr("Edit Check"), [](const Campaign& campaign) { return campaign.log.plan.check; },
        [](Campaign& campaign, const QString& text) { campaign.log.plan.check = text.trimmed(); });
}

void PlanForm::goTo(const Anchor& anchor) {
    const auto field = static_cast<PlanField>(anchor.column);
    if (field == PlanField::Watches) {
        m_watches->setFocus();
    } else if (field == PlanField::Check) {
        m_check->setFocus();
    } else {
        if (anchor.row < m_route->table().rowCount())
            m_route->selectCell(anchor.row, anchor.column);
        m_route->setFocus();
    }
}

} // namespace chancery::ui
