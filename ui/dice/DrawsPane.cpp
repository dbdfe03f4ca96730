#include "ui/dice/DrawsPane.h"

#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "core/text/Picks.h"
#include "ui/common/Controls.h"
#include "ui/common/TextArea.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/WrappingRow.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

namespace chancery::ui {
namespace {

using dice::Draw;

QDoubleSpinBox* numberBox(const QString& name, double least, double most, double value, int decimals = 0) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setValue(value);
    box->setFixedWidth(11 * box->fontMetrics().horizontalAdvance(u'0'));
    return box;
}

TextArea* linesBox(const QString& name, const QString& title) {
    auto* box = new TextArea;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setPlaceholderText(title);
    box->setMinimumHeight(2 * box->fontMetrics().height());
    return box;
}

} // namespace

DrawsPane::DrawsPane()
    : m_low(numberBox("drawLow", -1e15, 1e15, 1)), m_high(numberBox("drawHigh", -1e15, 1e15, 100)),
      m_percent(numberBox("drawPercent", 0, 100, 50)),
      m_items(linesBox("drawItems", Tr::tr("A list, with one item to a line"))),
      m_removes(new QCheckBox(Tr::tr("Remove each pick"))), m_results(linesBox("drawResults", Tr::tr("Results"))) {
    m_percent->setSuffix("%");
    m_removes->setObjectName("drawRemoves");
    m_results->setReadOnly(true);
    m_items->setPlainText(Tr::tr("North\nEast\nSouth\nWest"));
    QBoxLayout* layout =
        down({wrappingRow({drawButton("drawNumber", Tr::tr("Number"), Draw::Kind::Number),
                           labelFor(Tr::tr("from"), m_low), m_low, labelFor(Tr::tr("to"), m_high), m_high, nullptr}),
              wrappingRow({drawButton("drawChance", Tr::tr("Yes or No"), Draw::Kind::Chance),
                           labelFor(Tr::tr("with a chance of"), m_percent), m_percent, nullptr}),
              wrappingRow({drawButton("drawPick", Tr::tr("Pick"), Draw::Kind::Pick),
                           drawButton("drawShuffle", Tr::tr("Shuffle"), Draw::Kind::Shuffle), m_removes, nullptr})});
    layout->addWidget(pane(across({m_items, m_results})), 1);

    setLayout(layout);
}

QWidget* DrawsPane::drawButton(const QString& name, const QString& text, Draw::Kind kind) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setMinimumWidth(12 * fontMetrics().horizontalAdvance(u'0'));
    connect(button, &QPushButton::clicked, this, [this, kind] {
        emit requested({kind, 1, qRound64(m_low->value()), qRound64(m_high->value()), m_percent->value(), items(),
                        m_removes->isChecked()});
    });
    return button;
}

void DrawsPane::rememberIn(OpenDocument& document) const {
    for (QDoubleSpinBox* number : {m_low, m_high, m_percent})
        remember(document, number);
    remember(document, m_items);
    remember(document, m_removes);
}

QStringList DrawsPane::items() const {
    QStringList lines = splitLines(m_items->toPlainText());
    for (QString& line : lines)
        line = line.trimmed();
    lines.removeAll(QString());
    return lines;
}

void DrawsPane::showResults(const Draw& request, const Result<Json::Array>& results, const random::Random& random) {
    if (!results)
        return m_results->setPlainText(results.diagnostics.first().toString());
    QStringList lines;
    for (const Json& result : *results)
        lines << dice::drawnText(result);
    Result<QStringList> texts = text::expandedPicks(lines, random);
    for (const Diagnostic& warning : std::as_const(texts.diagnostics))
        *texts << warning.toString();
    m_results->setPlainText(texts->join(u'\n'));
    if (request.kind == Draw::Kind::Pick && request.removes) { // As an edit, which Undo in the list takes back.
        QStringList left = request.items;
        for (const Json& result : *results)
            left.removeOne(result.toString());
        m_items->selectAll();
        m_items->insertPlainText(left.join(u'\n'));
    }
}

} // namespace chancery::ui
