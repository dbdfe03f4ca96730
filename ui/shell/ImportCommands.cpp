#include "ui/shell/ImportCommands.h"

#include "core/common/Tr.h"
#include "ui/common/ImportDialog.h"
#include "ui/shell/Preferences.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace chancery::ui {

ImportCommands::ImportCommands(DocumentManager& documents, Dialogs& dialogs, QWidget& window)
    : m_documents(documents), m_dialogs(dialogs), m_window(window) {
    connect(&documents, &DocumentManager::openingNeedsChoice, this, &ImportCommands::queue);
    connect(&m_judging, &JobRunner::busyChanged, this, &ImportCommands::busyChanged);
}

void ImportCommands::askToImport() {
    Dialogs::FileKind kind{Tr::tr("Sheets, workbooks and lists"), {}};
    QList<Claimant> claimants;
    for (const DocumentType& type : m_documents.types()) {
        if (type.importing) {
            kind.extensions << type.extensions;
            claimants.append({&type});
        }
    }
    const QString path = m_dialogs.filesToOpen(Tr::tr("Import"), preferences::lastFolder(), {kind}).value(0);
    if (path.isEmpty() || claimants.isEmpty())
        return;

    emit aboutToOpen();
    const auto judge = [claimants, path, current = m_documents.currentToolId()](const Job&) {
        return bestClaimants(claimants, path, current).first();
    };
    m_judging.run(judge, [this, path](Claimant best) {
        best.fit.isUnsure = true;
        queue(path, {best});
    });
}

/// A dialog must not open inside the signal of a job, and only one at a time.
void ImportCommands::queue(const QString& path, const QList<Claimant>& claimants) {
    m_waiting.enqueue({path, claimants});
    QTimer::singleShot(0, this, &ImportCommands::settleWaiting);
}

void ImportCommands::settleWaiting() {
    if (m_isAsking)
        return;

    const QScopedValueRollback asking(m_isAsking, true);
    while (!m_waiting.isEmpty()) {
        const Doubt doubt = m_waiting.dequeue();
        emit busyChanged();
        settle(doubt);
    }
}

void ImportCommands::settle(const Doubt& doubt) {
    const std::optional<Claimant> chosen = doubt.claimants.size() == 1 ? doubt.claimants.first() : askWhichTool(doubt);
    if (chosen && chosen->fit.isUnsure)
        review({doubt.path}, *chosen->type);
    else if (chosen)
        m_documents.openWith(*chosen->type, doubt.path);
}

std::optional<Claimant> ImportCommands::askWhichTool(const Doubt& doubt) {
    QList<Dialogs::Answer> answers;
    for (const Claimant& claimant : doubt.claimants)
        answers.append({claimant.type->title});

    const QString question = Tr::tr("Which tool should open \"%1\"?").arg(QFileInfo(doubt.path).fileName());
    const std::optional<int> answer = m_dialogs.ask(question, Tr::tr("More than one could read it."), answers);
    return answer ? std::optional(doubt.claimants[*answer]) : std::nullopt;
}

void ImportCommands::review(const ImportSource& source, const DocumentType& first) {
    const OpenDocument* already = source.isPasted() ? nullptr : m_documents.documentAt(source.path);
    QList<ImportDialog::Candidate> candidates;
    for (const DocumentType& type : m_documents.types()) {
        if (!type.importing || (source.isPasted() && &type != &first))
            continue;
        const OpenDocument* target = m_documents.currentOf(type.id);
        const bool isOpenHere = already && already->toolId() == type.id;
        const ImportDialog::Candidate candidate{&type, target ? target->name() : QString(),
                                                isOpenHere ? already->readChoices() : sheets::ReadChoices()};
        candidates.insert(&type == &first ? 0 : candidates.size(), candidate);
    }

    ImportDialog dialog(source, candidates, &m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.action() == ImportDialog::Action::Open)
        m_documents.openWith(dialog.type(), source.path, dialog.choices());
    else if (OpenDocument* target = m_documents.currentOf(dialog.type().id))
        add(*target, source, dialog.preview());
}

void ImportCommands::add(OpenDocument& document, const ImportSource& source, const ImportPreview& preview) {
    m_documents.show(document);
    const Diagnostics leftOut = preview.addTo(document, source.isPasted() ? Tr::tr("Paste") : Tr::tr("Import"));
    document.setFileProblems(inFile(leftOut, source.name()) + preview.readingProblems);
    if (leftOut.isEmpty())
        emit statusMessage(Tr::tr("Added: %1").arg(preview.summary));
    else if (!hasErrors(leftOut))
        emit statusMessage(Tr::tr("Added what is new among %1; %2").arg(preview.summary, leftOut.first().cause));
}

void ImportCommands::paste(const ImportSource& source) {
    const DocumentType& type = *m_documents.typeWithId(m_documents.currentToolId());
    const ImportPreview preview = type.importing->preview(source, {});
    if (preview.addTo && !preview.survey.isUnsure)
        add(*m_documents.current(), source, preview);
    else
        review(source, type);
}

bool ImportCommands::canReopen() const {
    const OpenDocument* document = m_documents.current();
    return document && m_documents.typeWithId(document->toolId())->importing && !document->origin().path.isEmpty();
}

void ImportCommands::reopen(std::optional<Encoding> encoding) {
    OpenDocument& document = *m_documents.current();
    const Importing& importing = *m_documents.typeWithId(document.toolId())->importing;
    document.setReadChoices(withEncoding(document.readChoices(), encoding, importing, {document.origin().path}));
    document.reload();
}

} // namespace chancery::ui
