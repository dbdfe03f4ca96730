#include "ui/dice/Explanation.h"

#include "core/common/Tr.h"
#include "core/dice/notation/Reading.h"
#include "ui/common/Controls.h"
#include "ui/common/Notice.h"
#include "ui/common/WrappingRow.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace chancery::ui {
namespace {

QString asSentence(const QString& words) {
    return words.left(1).toUpper() + words.mid(1) + u'.';
}

} // namespace

Explanation::Explanation() : m_reading(note()), m_remark(new Notice), m_otherReadings(note()) {
    m_reading->setObjectName("reading");
    m_reading->setAlignment(Qt::AlignTop);
    m_remark->setObjectName("remark");
    m_otherReadings->setObjectName("otherReadings");
    for (QLabel* label : {m_reading, m_otherReadings})
        label->setMinimumWidth(1); // A long word, which cannot wrap, must not widen the window.

    auto* offers = new WrappingRow;
    for (const dice::DialectRules& rules : dice::allDialects().mid(1)) {
        auto* button = new QPushButton(Tr::tr("Read as %1").arg(rules.program));
        button->setObjectName(QString("readAs-") + rules.id);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, dialect = rules.dialect] { emit dialectChosen(dialect); });
        offers->addWidget(button);
        m_dialectButtons.append({rules.dialect, button});
    }
    m_offers = pane(offers);
    setLayout(down({m_reading, m_remark, m_otherReadings, m_offers}));
    m_reading->setMinimumHeight(2 * fontMetrics().height()); // The buttons below keep still during typing.
}

void Explanation::explain(const dice::Parsed& parsed, const QString& expansion) {
    const bool isRefusal = !parsed.expression;
    const bool isBlank = isRefusal && parsed.remarks.first().id == u"empty";
    const QString words = isRefusal ? Tr::tr("type a roll, or build one with the buttons")
                                    : excerpt(dice::reading(*parsed.expression), 300);
    m_reading->setText(expansion.isEmpty() ? asSentence(words) : expansion + ": " + words + u'.');
    m_reading->setVisible(!isRefusal || isBlank);

    m_showsFailure = false;
    const auto loud = std::ranges::find_if(
        parsed.remarks, [isRefusal](const dice::Remark& remark) { return isRefusal || remark.dialects.isEmpty(); });
    if (loud == parsed.remarks.end() || isBlank)
        m_remark->hide();
    else
        showRemark(*loud, isRefusal);
    showOtherReadings(parsed.remarks, isRefusal);
}

void Explanation::showFailure(const QString& why) {
    m_showsFailure = true;
    m_remark->say(Notice::Kind::Error, why);
}

void Explanation::showRemark(const dice::Remark& remark, bool isRefusal) {
    const Notice::Kind kind = isRefusal ? Notice::Kind::Error : Notice::Kind::Warning;
    if (!remark.variable.isEmpty())
        m_remark->say(kind, remark.message, Tr::tr("Give It a Value"),
                      [this, remark] { emit valueRequested(remark.variable); });
    else if (!remark.repair.isEmpty())
        m_remark->say(kind, remark.message, Tr::tr("Use %1").arg(excerpt(remark.repair, 24)),
                      [this, remark] { emit repairChosen(remark.repair); });
    else
        m_remark->say(kind, remark.message);
}

void Explanation::showOtherReadings(const QList<dice::Remark>& remarks, bool isRefusal) {
    constexpr qsizetype mostLines = 3;
    QStringList lines;
    QList<dice::Dialect> offered;
    for (const dice::Remark& remark : remarks) {
        offered += remark.dialects;
        if (!isRefusal && !remark.dialects.isEmpty() && lines.size() < mostLines)
            lines << asSentence(excerpt(remark.message, 300));
    }

    m_otherReadings->setText(lines.join(u'\n'));
    m_otherReadings->setVisible(!lines.isEmpty());
    for (const auto& [dialect, button] : std::as_const(m_dialectButtons))
        button->setVisible(offered.contains(dialect));
    m_offers->setVisible(!offered.isEmpty());
}

} // namespace chancery::ui
