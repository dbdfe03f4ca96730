#include "ui/rooms/search/ResultGallery.h"

#include "core/common/Tr.h"
#include "ui/common/Forms.h"
#include "ui/rooms/Thumbnails.h"

#include <QAction>
#include <QCheckBox>

namespace chancery::ui {
namespace {

constexpr int pictureSide = 90;
constexpr int captionLines = 3;

QStringList sortChoices() {
    QStringList choices{Tr::tr("Best first")};
    for (const QString& name : rooms::measureNames())
        choices << Tr::tr("Sort: %1").arg(name);
    return choices;
}

/// Lets a choice with long texts share a narrow row.
QComboBox* narrowChoice(const QStringList& choices) {
    QComboBox* field = choiceField(choices);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(5);
    return field;
}

void nameControl(QWidget* control, const QString& objectName, const QString& accessibleName) {
    control->setObjectName(objectName);
    control->setAccessibleName(accessibleName);
}

} // namespace

ResultGallery::ResultGallery(const QString& name)
    : m_sort(narrowChoice(sortChoices())), m_filters(makeAction(this, name + "Filter", Tr::tr("Filter"))),
      m_filterMeasure(narrowChoice(rooms::measureNames())), m_filterSide(choiceField({"≥", "≤"})),
      m_filterValue(numberField(0, 9999)), m_pictures(new Thumbnails({std::bind_front(&ResultGallery::captionOf, this),
                                                                      std::bind_front(&ResultGallery::pictureOf, this)},
                                                                     pictureSide)),
      m_measures(note()) {
    nameControl(m_sort, name + "Sort", Tr::tr("Order of the results"));
    nameControl(m_pictures, name, Tr::tr("Results"));
    m_pictures->showAsGrid(captionLines);
    m_pictures->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // It gives way to the forms above it.
    m_pictures->setMinimumHeight(pictureSide / 2);
    m_measures->setObjectName(name + "Measures");
    m_measures->setToolTip(Tr::tr("Changes: pushes of another block than the one before.\n"
                                  "Away: pushes that take a block further from its goal.\n"
                                  "Dead first: first pushes that make the room unsolvable.\n"
                                  "Interest: all of these in one score."));

    QBoxLayout* order = across({m_sort, checkBoxFor(m_filters)});
    order->setStretch(0, 1);
    QWidget* filterRow = createFilterRow(name);
    m_arranging = pane(down({pane(order), filterRow}));
    QBoxLayout* column = down({m_arranging, m_pictures, m_measures});
    column->setStretchFactor(m_pictures, 1);
    setLayout(column);
    filterRow->hide();
    m_arranging->hide();

    connect(m_filters, &QAction::toggled, filterRow, &QWidget::setVisible);
    connect(m_filters, &QAction::toggled, this, &ResultGallery::rearrange);
    connect(m_sort, &QComboBox::currentIndexChanged, this, &ResultGallery::rearrange);
    connect(m_pictures, &Thumbnails::chosen, this, &ResultGallery::choose);
    connect(m_pictures, &Thumbnails::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_pictures, &Thumbnails::doubleClicked, this, &ResultGallery::activated);
}

QWidget* ResultGallery::createFilterRow(const QString& name) {
    nameControl(m_filterMeasure, name + "FilterMeasure", Tr::tr("Measure to filter by"));
    nameControl(m_filterSide, name + "FilterSide", Tr::tr("At least or at most"));
    nameControl(m_filterValue, name + "FilterValue", Tr::tr("Value to filter by"));
    connect(m_filterMeasure, &QComboBox::currentIndexChanged, this, &ResultGallery::followFilterMeasure);
    connect(m_filterSide, &QComboBox::currentIndexChanged, this, &ResultGallery::rearrange);
    connect(m_filterValue, &QSpinBox::valueChanged, this, &ResultGallery::rearrange);

    QBoxLayout* row = across({m_filterMeasure, m_filterSide, m_filterValue});
    row->setStretch(0, 1);
    return pane(row);
}

void ResultGallery::setCandidates(const QList<rooms::Candidate>& candidates) {
    m_all = candidates;
    m_arranging->setVisible(!m_all.isEmpty());
    refresh();
}

const rooms::Candidate* ResultGallery::chosen() const {
    const int row = m_pictures->currentRow();
    return row >= 0 && row < m_shown.size() ? &m_shown[row] : nullptr;
}

rooms::GalleryView ResultGallery::view() const {
    rooms::GalleryView view;
    if (m_sort->currentIndex() > 0)
        view.sortBy = static_cast<rooms::Measure>(m_sort->currentIndex() - 1);
    if (!m_filters->isChecked())
        return view;

    rooms::GalleryView::Range range{static_cast<rooms::Measure>(m_filterMeasure->currentIndex())};
    const double unit = range.measure == rooms::Measure::DeadFirst ? 100 : 1;
    (m_filterSide->currentIndex() == 0 ? range.least : range.most) = m_filterValue->value() / unit;
    view.ranges << range;
    return view;
}

/// The length, and then the measure that the list is sorted by.
QString ResultGallery::captionOf(int row) const {
    if (row >= m_shown.size())
        return {};

    const rooms::Candidate& candidate = m_shown[row];
    const rooms::Metric metric = candidate.level.search.metric;
    const rooms::Measure length = metric == rooms::Metric::Pushes ? rooms::Measure::Pushes : rooms::Measure::Lines;
    const rooms::Measure sorted = view().sortBy.value_or(length);
    const int blocks = static_cast<int>(candidate.layout.start.blocks.count());
    return QStringList{measureText(candidate.measures, length), Tr::tr("%n block(s)", nullptr, blocks),
                       measureText(candidate.measures, sorted == length ? rooms::Measure::Interest : sorted)}
        .join(QChar::LineSeparator);
}

std::pair<rooms::Level, QRect> ResultGallery::pictureOf(int row) const {
    if (row >= m_shown.size())
        return {};

    const rooms::Candidate& candidate = m_shown[row];
    return {withPosition(candidate.level, candidate.room, candidate.layout.start),
            candidate.room.bounds().adjusted(-1, -1, 1, 1) & candidate.level.bounds()};
}

void ResultGallery::refresh() {
    m_shown = arranged(m_all, view());
    m_pictures->refresh(m_shown.size());

    const auto isUsersChoice = [this](const rooms::Candidate& each) {
        return m_usersChoice && each.layout == m_usersChoice->layout && each.room == m_usersChoice->room;
    };
    const qsizetype row = std::ranges::find_if(std::as_const(m_shown), isUsersChoice) - m_shown.cbegin();
    if (row == m_shown.size())
        m_usersChoice.reset();
    if (const qsizetype wanted = m_usersChoice ? row : 0; wanted != m_pictures->currentRow())
        m_pictures->setCurrentRow(wanted);
    showMeasures();
}

void ResultGallery::rearrange() {
    forgetChoice();
    refresh();
    emit choiceMade();
}

void ResultGallery::followFilterMeasure() {
    const bool isShare = static_cast<rooms::Measure>(m_filterMeasure->currentIndex()) == rooms::Measure::DeadFirst;
    m_filterValue->setSuffix(isShare ? "%" : "");
    rearrange();
}

void ResultGallery::choose(int row) {
    m_usersChoice = m_shown[row];
    showMeasures();
    emit choiceMade();
}

void ResultGallery::showMeasures() {
    QStringList lines;
    if (const rooms::Candidate* candidate = chosen())
        lines << measuresText(candidate->measures);
    if (const auto hidden = static_cast<int>(m_all.size() - m_shown.size()); hidden > 0)
        lines << Tr::tr("The filter hides %n result(s).", nullptr, hidden);
    m_measures->setText(lines.join(u'\n'));
}

} // namespace chancery::ui
