#include "tests/ui/shell/ListTool.h"

#include "core/common/Csv.h"
#include "ui/common/Controls.h"
#include "ui/common/DocumentTable.h"
#include "ui/common/TableEditor.h"

#include <QBoxLayout>

namespace chancery::test {
namespace {

using namespace ui;
using ListTable = DocumentTable<CsvRows, QStringList>;

ListTable::Field listField(int index, const QString& title) {
    return {{title},
            [index](const QStringList& row) { return row.value(index); },
            [index](QStringList& row, const QString& text) {
                row.resize(2);
                row[index] = text;
            }};
}

QByteArray listBytes(const CsvRows& rows) {
    return writeCsv(rows, u',', "\n").toUtf8();
}

Result<CsvRows> readList(const QByteArray& bytes) {
    return parseCsv(QString::fromUtf8(bytes), u',');
}

class ListWorkspace : public DocumentWorkspace<CsvRows> {
public:
    explicit ListWorkspace(Dialogs& dialogs) : DocumentWorkspace(dialogs) {
        auto* model = new ListTable(
            document(),
            {[](const CsvRows& rows) { return rows; }, [](CsvRows& rows, const CsvRows& next) { rows = next; }},
            {listField(0, "Name"), listField(1, "Tag")}, this);
        setLayout(down({new TableEditor(*model, "list", "List")}));
    }

    std::any newDocument() override { return CsvRows(); }
    QList<FormatInfo> saveFormats() const override { return {{"csv", "CSV", {"csv"}}, {"names", "Names", {"names"}}}; }

    QList<FormatInfo> exportFormats() const override { return saveFormats(); }
    void goTo(const Diagnostic& /*problem*/) override {}

    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override {
        const bool loses = formatId == u"names" &&
                           std::ranges::any_of(value(), [](const QStringList& row) { return !row.value(1).isEmpty(); });
        return oneFile(path,
                       {listBytes(value()), loses ? Diagnostics{lossWarning("the tags are lost")} : Diagnostics()});
    }

    Writer exporter(const QString& /*formatId*/) const override {
        return
            [bytes = listBytes(value())](const QString& path, const std::stop_token&) { return oneFile(path, bytes); };
    }
};

} // namespace

Tool listTool(const QString& examplePath) {
    return {.id = "encounters",
            .title = "List",
            .extensions = {"csv"},
            .examples = {{"Example", examplePath}},
            .claim = [](const QString& path,
                        const QByteArray&) { return path.endsWith(".bin") ? Tool::Claim::No : Tool::Claim::Likely; },
            .load = [](const QString& path) -> Result<LoadedDocument> {
                const Result<CsvRows> rows = readList(*readFile(path));
                if (!rows)
                    return inFile(rows.diagnostics, path);
                return LoadedDocument{*rows, path, path.endsWith(".import") ? QString() : path.section(u'.', -1)};
            },
            .snapshots = ui::SnapshotFormat::of(listBytes, readList),
            .createWorkspace = [](Dialogs& dialogs) { return new ListWorkspace(dialogs); }};
}

} // namespace chancery::test
