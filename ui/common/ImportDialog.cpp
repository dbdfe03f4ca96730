#include "ui/common/ImportDialog.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/ImportResultView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QTableWidget>

namespace chancery::ui {
namespace {

constexpr int roleRow = 0;

QWidget* labelledChoice(const QString& label, QComboBox* choice, const char* name) {
    choice->setObjectName(name);
    return pane(across({labelFor(label, choice), choice}));
}

} // namespace

ImportDialog::ImportDialog(ImportSource source, QList<Candidate> candidates, QWidget* parent)
    : QDialog(parent), m_source(std::move(source)), m_candidates(std::move(candidates)), m_tool(new QComboBox),
      m_sheet(new QComboBox), m_encoding(new QComboBox),
      m_hasHeader(new QCheckBox(Tr::tr("&First row has the headings"))),
      m_rows(previewTable("importRows", Tr::tr("The first rows"))), m_noColumns(note()), m_result(new ImportResultView),
      m_open(new QPushButton(Tr::tr("&Open"))), m_add(new QPushButton(Tr::tr("&Add to Open Document"))) {
    setObjectName("importDialog");
    setWindowTitle(Tr::tr("Import %1").arg(m_source.name()));
    m_rows->setFocusPolicy(Qt::NoFocus); // The choices in it take the keyboard.
    m_noColumns->setAlignment(Qt::AlignTop);

    QWidget* columns = pane(down({heading(Tr::tr("What the columns hold")), m_rows, m_noColumns}));
    QSplitter* panes = splitPanes("importPanes", Qt::Vertical, {{columns, 230}, {m_result, 330, true}});
    QBoxLayout* layout = down({optionsRow(), panes, buttonsRow()});
    layout->setStretchFactor(panes, 1);
    layout->setSpacing(margin);
    layout->setContentsMargins(margin, margin, margin, margin);
    setLayout(layout);
    (m_source.isPasted() ? m_add : m_open)->setDefault(true); // Only once it is inside the dialog.
    resize(QSize(960, 680).boundedTo(screen()->availableSize() * 0.92));

    connect(m_tool, &QComboBox::activated, this, &ImportDialog::chooseTool);
    connect(m_sheet, &QComboBox::activated, this, &ImportDialog::chooseSheet);
    connect(m_encoding, &QComboBox::activated, this, &ImportDialog::chooseEncoding);
    connect(m_hasHeader, &QCheckBox::clicked, this, &ImportDialog::chooseHeader);
    connect(&m_reading, &JobRunner::busyChanged, this, &ImportDialog::updateButtons);
    chooseTool();
}

QWidget* ImportDialog::optionsRow() {
    for (const Candidate& candidate : std::as_const(m_candidates))
        m_tool->addItem(candidate.type->title);
    m_encoding->addItem(Tr::tr("Automatic"));
    for (const EncodingInfo& info : encodings())
        m_encoding->addItem(info.title(), info.name);
    m_sheet->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sheet->setMinimumContentsLength(18);
    m_hasHeader->setObjectName("hasHeader");

    QWidget* tool = labelledChoice(Tr::tr("&Tool"), m_tool, "importTool");
    QWidget* encoding = labelledChoice(Tr::tr("&Encoding"), m_encoding, "importEncoding");
    m_sheetField = labelledChoice(Tr::tr("&Sheet"), m_sheet, "importSheet");
    QBoxLayout* row = across({tool, m_sheetField, m_hasHeader, nullptr, encoding});
    row->setSpacing(margin);
    QWidget* options = pane(row);

    m_sheetField->hide();
    tool->setHidden(m_candidates.size() == 1);
    encoding->setHidden(m_source.isPasted());
    return options;
}

QWidget* ImportDialog::buttonsRow() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_open->setObjectName("importOpen");
    m_add->setObjectName("importAdd");
    buttons->addButton(m_open, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_add, QDialogButtonBox::ActionRole);
    m_open->setHidden(m_source.isPasted());

    connect(m_open, &QPushButton::clicked, this, [this] { finish(Action::Open); });
    connect(m_add, &QPushButton::clicked, this, [this] { finish(Action::Add); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

const DocumentType& ImportDialog::type() const {
    return *m_candidates[m_tool->currentIndex()].type;
}

void ImportDialog::finish(Action action) {
    m_action = action;
    accept();
}

/// Roles belong to one tool, and the encoding to the file.
void ImportDialog::chooseTool() {
    const std::optional<Encoding> encoding = m_choices.encoding;
    m_choices = m_candidates[m_tool->currentIndex()].choices;
    if (encoding)
        m_choices.encoding = encoding;

    m_encoding->setCurrentIndex(m_choices.encoding ? m_encoding->findData(encodingName(*m_choices.encoding)) : 0);
    m_hasHeader->setChecked(!m_choices.isHeaderless);
    m_sheet->clear();
    m_rows->clear();
    m_rows->setColumnCount(0);
    read();
}

void ImportDialog::chooseSheet() {
    if (!type().importing->readsOneSheet)
        return showRows();

    m_choices.sheet = m_sheet->currentText();
    m_choices.columns.clear();
    read();
}

void ImportDialog::chooseEncoding() {
    const std::optional<Encoding> encoding = encodingNamed(m_encoding->currentData().toString());
    m_choices = withEncoding(m_choices, encoding, *type().importing, m_source);
    read();
}

void ImportDialog::chooseHeader(bool hasHeader) {
    m_choices.isHeaderless = !hasHeader;
    m_choices.columns.clear();
    read();
}

void ImportDialog::chooseRole(int column, const QString& role) {
    const sheets::SheetSurvey sheet = shownSheet();
    const QString heading = sheet.headings.value(column);
    const auto isReplaced = [&](const sheets::ColumnChoice& earlier) {
        return earlier.heading == heading ||
               (earlier.role == role && !type().importing->repeatableRoles.contains(role));
    };
    m_choices.columns.removeIf(isReplaced);
    m_choices.columns << sheets::ColumnChoice{heading, role};
    read();
}

void ImportDialog::read() {
    const auto work = [preview = type().importing->preview, source = m_source, choices = m_choices](const Job&) {
        return preview(source, choices);
    };
    m_reading.run(work, [this](const ImportPreview& preview) { showPreview(preview); });
}

void ImportDialog::showPreview(const ImportPreview& preview) {
    m_preview = preview;
    showSheets();
    if (const QStringList roles = shownSheet().roles; !preview.addTo && !roles.isEmpty() && !roles.contains("name"))
        m_preview.problems = {Diagnostic::error(
            "missing-column",
            Tr::tr("choose above which column holds the names, and whether the first row has headings"))};
    m_result->showPreview(m_preview);
    showRows();
    updateButtons();
}

void ImportDialog::showSheets() {
    const bool keepsSheet = !type().importing->readsOneSheet && m_sheet->count() == m_preview.survey.sheets.size();
    const qsizetype shown = keepsSheet ? m_sheet->currentIndex() : m_preview.survey.mainSheet;
    m_sheet->clear();
    for (const sheets::SheetSurvey& sheet : std::as_const(m_preview.survey.sheets))
        m_sheet->addItem(sheet.title);
    m_sheet->setCurrentIndex(static_cast<int>(shown));
    m_sheetField->setVisible(m_sheet->count() > 1);
}

sheets::SheetSurvey ImportDialog::shownSheet() const {
    return m_preview.survey.sheets.value(m_sheet->currentIndex());
}

/// The choices stay while their columns do, so that the one in use keeps the keyboard.
void ImportDialog::showRows() {
    constexpr qsizetype mostColumns = 200;
    const sheets::SheetSurvey sheet = shownSheet();
    const int columns = static_cast<int>(std::min(sheet.headings.size(), mostColumns));
    m_rows->setVisible(columns > 0);
    m_hasHeader->setEnabled(columns > 0);
    m_noColumns->setVisible(columns == 0);
    m_noColumns->setText(m_preview.addTo ? Tr::tr("There are no columns to choose from; it is read as it is.")
                                         : QString());

    const int before = m_rows->columnCount();
    m_rows->setColumnCount(columns);
    m_rows->setRowCount(static_cast<int>(sheet.firstRows.size()) + 1);
    m_rows->setHorizontalHeaderLabels(sheet.headings);
    for (int column = 0; column < columns; ++column) {
        if (column >= before)
            addRoleChoice(column);
        auto* choice = static_cast<QComboBox*>(m_rows->cellWidget(roleRow, column));
        choice->setCurrentIndex(choice->findData(sheet.roles[column]));
        choice->setAccessibleName(Tr::tr("Role of %1").arg(sheet.headings[column]));

        for (int row = 0; row < sheet.firstRows.size(); ++row)
            m_rows->setItem(row + 1, column, previewItem(sheet.firstRows[row].value(column)));
        m_rows->resizeColumnToContents(column);
        m_rows->setColumnWidth(column, std::max(m_rows->columnWidth(column), choice->sizeHint().width()));
        m_rows->setRowHeight(roleRow, choice->sizeHint().height());
    }
    if (before == 0 && columns > 0)
        m_rows->cellWidget(roleRow, 0)->setFocus();
}

void ImportDialog::addRoleChoice(int column) {
    auto* choice = new QComboBox;
    choice->setObjectName(QString("role%1").arg(column));
    choice->setMaxVisibleItems(24);
    for (const sheets::RoleInfo& role : type().importing->roles)
        choice->addItem(role.title, role.id);
    connect(choice, &QComboBox::activated, this, [=, this] { chooseRole(column, choice->currentData().toString()); });

    m_rows->setCellWidget(roleRow, column, choice);
    setTabOrder(column == 0 ? m_encoding : m_rows->cellWidget(roleRow, column - 1), choice);
}

void ImportDialog::updateButtons() {
    const QString& document = m_candidates[m_tool->currentIndex()].openDocument;
    const bool isReady = m_preview.addTo && !m_reading.isBusy();
    m_open->setEnabled(isReady);
    m_add->setEnabled(isReady && !document.isEmpty());
    m_add->setToolTip(plainHtml(document));
}

} // namespace chancery::ui
