#include "tests/support/ListDocument.h"

namespace chancery::test {
namespace {

QByteArray listBytes(const sheets::CsvRows& rows) {
    return sheets::writeCsv(rows, u',', "\n").toUtf8();
}

Result<sheets::CsvRows> listFromBytes(const QByteArray& bytes) {
    return sheets::parseCsv(QString::fromUtf8(bytes), u',');
}

Result<ui::Loaded<sheets::CsvRows>> readList(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    const Result<sheets::CsvRows> rows = bytes ? listFromBytes(*bytes) : bytes.diagnostics;
    if (!rows)
        return inFile(rows.diagnostics, path);
    return ui::Loaded<sheets::CsvRows>{*rows, path, path.endsWith(".import") ? QString() : path.section(u'.', -1)};
}

ui::DocumentType::Claim claimList(const QString& path, const QByteArray& /*head*/) {
    return path.endsWith(".bin") ? ui::DocumentType::Claim::No : ui::DocumentType::Claim::Likely;
}

} // namespace

ListDocument::ListDocument() : OpenDocumentOf({readList, listBytes, listFromBytes}) {}

QList<FormatInfo> ListDocument::saveFormats() const {
    return {{"csv", "CSV", {"csv"}}, {"names", "Names", {"names"}}};
}

Result<OutputFiles> ListDocument::filesToSave(const QString& formatId, const QString& path) const {
    Result<OutputFiles> files = oneFile(path, listBytes(value()));
    const bool hasTags = std::ranges::any_of(value(), [](const QStringList& row) { return !row.value(1).isEmpty(); });
    if (formatId == u"names" && hasTags)
        files.diagnostics << lossWarning("the tags are lost");
    return files;
}

void ListDocument::check() {
    Diagnostics problems;
    for (int row = 0; row < value().size(); ++row) {
        if (value()[row].value(0) == u"bad")
            problems << Diagnostic::error("bad-name", "this name is bad", {}, {0, row, 0});
    }
    setValueProblems(problems);
}

ui::DocumentType listType(const QString& examplePath) {
    return {.id = "encounters",
            .title = "List",
            .extensions = {"csv"},
            .examples = {{"Example", examplePath}},
            .claim = claimList,
            .create = [] { return std::make_unique<ListDocument>(); }};
}

} // namespace chancery::test
