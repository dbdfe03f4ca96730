#include "ui/bingo/dialogs/UpdateDialog.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/documents/Dialogs.h"
#include "ui/render/Colours.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSyntaxHighlighter>

namespace chancery::ui {
namespace {

class DiffHighlighter : public QSyntaxHighlighter {
public:
    explicit DiffHighlighter(QPlainTextEdit& view)
        : QSyntaxHighlighter(view.document()), m_colours(render::Colours::of(view.palette())) {}

protected:
    void highlightBlock(const QString& line) override {
        QTextCharFormat format;
        if (line.startsWith(u"@@") || line.startsWith(u"--- a/") || line.startsWith(u"+++ b/"))
            format.setForeground(m_colours.faintInk);
        else if (line.startsWith(u'+'))
            format.setBackground(m_colours.tint(m_colours.good));
        else if (line.startsWith(u'-'))
            format.setBackground(m_colours.tint(m_colours.error));
        setFormat(0, static_cast<int>(line.size()), format);
    }

private:
    render::Colours m_colours;
};

} // namespace

UpdateDialog::UpdateDialog(QWidget* parent, Dialogs& dialogs, bingo::GoalList list, const QString& gameFile)
    : QDialog(parent), m_dialogs(dialogs), m_list(std::move(list)), m_summary(plainLabel()),
      m_diff(new QPlainTextEdit) {
    setObjectName("updateDialog");
    m_summary->setObjectName("updateSummary");
    m_summary->setWordWrap(true);
    m_diff->setObjectName("updateDiff");
    m_diff->setAccessibleName(Tr::tr("Changes to a game file"));
    m_diff->setReadOnly(true);
    m_diff->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_diff->setTabChangesFocus(true);
    m_diff->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_diff->setTabStopDistance(4 * m_diff->fontMetrics().averageCharWidth());
    new DiffHighlighter(*m_diff);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(Tr::tr("Choose Folder…"));
    const QPushButton* other = buttons->addButton(Tr::tr("&Another Game File…"), QDialogButtonBox::ResetRole);
    QBoxLayout* layout = down({m_summary, m_diff,
                               note(Tr::tr("The changed files and their test boards go into a folder of your choice. "
                                           "Copy it over your checkout of Bingosync.")),
                               buttons});
    layout->setContentsMargins(margin, margin, margin, margin);
    setLayout(layout);
    resize(130 * fontMetrics().averageCharWidth(), 32 * fontMetrics().height());

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(other, &QPushButton::clicked, this, &UpdateDialog::chooseGameFile);
    compare(gameFile);
}

QString UpdateDialog::askGameFile(Dialogs& dialogs, const QString& near) {
    return dialogs
        .filesToOpen(Tr::tr("The Game File to Update"), QFileInfo(near).path(),
                     {{Tr::tr("Bingosync generator file"), {"js"}}})
        .value(0);
}

void UpdateDialog::chooseGameFile() {
    if (const QString path = askGameFile(m_dialogs, m_gameFile); !path.isEmpty())
        compare(path);
}

void UpdateDialog::compare(const QString& gameFile) {
    m_gameFile = gameFile;
    setWindowTitle(Tr::tr("Changes to %1").arg(QFileInfo(gameFile).fileName()));
    m_summary->setText(Tr::tr("Comparing…"));
    m_diff->clear();
    m_accept->setEnabled(false);
    m_job.run([list = m_list, gameFile](const Job&) { return bingo::updateGameFile(list, gameFile); },
              [this](const Result<bingo::Update>& update) { present(update); });
}

void UpdateDialog::present(const Result<bingo::Update>& update) {
    if (!update) {
        m_summary->setText(
            Tr::tr("This game file cannot be updated: %1.").arg(firstError(update.diagnostics).partAndCause()));
        return;
    }

    QStringList sentences{
        Tr::tr("Lines added: %1. Lines removed: %2.").arg(update->diff.added).arg(update->diff.removed)};
    if (!update->otherGames.isEmpty())
        sentences << Tr::tr("These games share the goal list, and get new test boards too: %1.")
                         .arg(update->otherGames.join(", "));
    for (const Diagnostic& warning : update.diagnostics)
        sentences << Tr::tr("Note: %1.").arg(warning.cause);
    m_summary->setText(sentences.join(u' '));
    m_diff->setPlainText(update->diff.text);
    m_accept->setEnabled(true);
    m_accept->setFocus();
}

} // namespace chancery::ui
