#include "ui/worlds/pages/DirectiveEdit.h"

#include "core/text/Directives.h"
#include "ui/common/Controls.h"
#include "ui/render/Colours.h"

#include <QLabel>

namespace chancery::ui {
namespace {

QString sampleExpansions(const QString& text, const DirectiveEdit::Sampler& sampler, bool isShort) {
    random::Random draws(u"samples");
    QStringList samples;
    for (int attempt = 0; attempt < 8 && samples.size() < 3; ++attempt) {
        const Result<QString> sample = sampler(text, draws);
        if (!sample)
            return "⚠ " + sample.diagnostics.first().cause;
        if (*sample != text && !samples.contains(excerpt(*sample, 150)))
            samples << excerpt(*sample, 150);
    }
    return samples.join(isShort ? "  ·  " : "\n\n");
}

} // namespace

DirectiveEdit::DirectiveEdit(int lines, Sampler sampler)
    : m_lines(lines), m_sampler(std::move(sampler)), m_samples(note()) {
    const int height = fontMetrics().lineSpacing() * std::max(2, lines) + 12;
    setMinimumHeight(height);
    if (lines <= 2)
        setMaximumHeight(height);
    m_samples->setAlignment(Qt::AlignTop);
    m_samples->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &QPlainTextEdit::textChanged, this, &DirectiveEdit::annotate);
}

bool DirectiveEdit::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        annotate();
    return QPlainTextEdit::event(event);
}

void DirectiveEdit::keyPressEvent(QKeyEvent* event) {
    if (m_lines > 1 || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        QPlainTextEdit::keyPressEvent(event);
}

void DirectiveEdit::annotate() {
    const render::Colours colours = render::Colours::of(palette());
    const QString text = toPlainText().left(4000);
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](qsizetype from, qsizetype to) -> QTextCharFormat& {
        QTextCursor span(document());
        span.setPosition(static_cast<int>(from));
        span.setPosition(static_cast<int>(to), QTextCursor::KeepAnchor);
        marks.append({span, {}});
        return marks.last().format;
    };

    QList<qsizetype> open;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text::isEscape(text, at)) {
            ++at;
        } else if (text[at] == u'{') {
            open << at;
            mark(at, std::max(at, text.indexOf(u':', at)) + 1).setForeground(colours.accent);
        } else if (!open.isEmpty() && (text[at] == u':' || text[at] == u'}')) {
            mark(at, at + 1).setForeground(colours.accent);
            if (const qsizetype start = text[at] == u'}' ? open.takeLast() : -1; open.isEmpty())
                mark(start, at + 1).setBackground(colours.tint(colours.accent, 0.1F));
        }
    }
    const auto parsed = text::Template::parse(text, text::Syntax::Story);
    const text::TextFault* fault = parsed.fault();
    if (fault) {
        QTextCharFormat& format = mark(fault->position, fault->position + fault->length);
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colours.error);
        format.setBackground(colours.tint(colours.error));
    }
    setExtraSelections(marks);
    m_samples->setText(fault ? "⚠ " + fault->cause : sampleExpansions(text, m_sampler, m_lines <= 2));
}

} // namespace chancery::ui
