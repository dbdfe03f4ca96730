#include "tests/ui/shell/ListTool.h"

#include "tests/support/ListDocument.h"
#include "ui/common/Controls.h"
#include "ui/common/FieldBinding.h"
#include "ui/common/Forms.h"
#include "ui/common/TextArea.h"
#include "ui/common/ViewSettings.h"
#include "ui/common/grid/DocumentTable.h"
#include "ui/common/grid/TableEditor.h"

#include <QBoxLayout>
#include <QFile>
#include <QLineEdit>
#include <QThread>

namespace chancery::test {
namespace {

using namespace ui;
using ListTable = DocumentTable<sheets::CsvRows, QStringList>;

ListTable::Field listField(int index, const TableColumn& column) {
    const auto set = [index](QStringList& row, const QString& text) {
        row.resize(2);
        row[index] = text;
    };
    return {column, [index](const QStringList& row) { return row.value(index); }, set};
}

QString firstName(const sheets::CsvRows& rows) {
    return rows.value(0).value(0);
}

void setFirstName(sheets::CsvRows& rows, const QString& name) {
    rows.first()[0] = name;
}

int firstTag(const sheets::CsvRows& rows) {
    return rows.value(0).value(1).toInt();
}

void setFirstTag(sheets::CsvRows& rows, int tag) {
    rows.first()[1] = QString::number(tag);
}

Result<OutputFiles> exportUntilStopped(const QString& path, const std::stop_token& stop) {
    while (!stop.stop_requested() && !QFile::exists(path + ".go"))
        QThread::msleep(1);
    return oneFile(path, QByteArray("slow"));
}

class ListEditor : public Editor {
public:
    ListEditor(ListDocument& document, Dialogs& dialogs) : Editor(dialogs), m_document(document) {
        const auto tags = [] { return QStringList{"Forest", "Fort"}; };
        auto* model =
            new ListTable(document.document(),
                          {[](const sheets::CsvRows& rows) { return rows; },
                           [](sheets::CsvRows& rows, const sheets::CsvRows& next) { rows = next; }},
                          {listField(0, {"Name"}), listField(1, {.title = "Tag", .completions = tags})}, this);
        auto* table = new TableEditor(*model, "list", "List");

        QFormLayout* form = fieldRows(nullptr);
        bindField(addField(form, "Name", "name", new QLineEdit), document.document(), "Rename", firstName,
                  setFirstName);
        bindField(addField(form, "Text", "text", new TextArea), document.document(), "Write", firstName, setFirstName);
        bindField(addField(form, "Tag", "tag", numberField(0, 999)), document.document(), "Tag", firstTag, setFirstTag);
        remember(document, addField(form, "Die", "die", new QLineEdit));
        setLayout(down({table, pane(form)}));
        setFocusProxy(table);
    }

    QList<FormatInfo> exportFormats() const override {
        return m_document.saveFormats() << FormatInfo{"slow", "Slow", {"slow"}}
                                        << FormatInfo{"throws", "Throws", {"x"}};
    }

    Writer exporter(const QString& formatId) const override {
        if (formatId == u"slow")
            return exportUntilStopped;
        if (formatId == u"throws")
            return [](const QString&, const std::stop_token&) -> Result<OutputFiles> { throw std::bad_alloc(); };
        return [bytes = m_document.snapshot()](const QString& path, const std::stop_token&) {
            return oneFile(path, bytes);
        };
    }

    void goTo(const Diagnostic& /*problem*/) override {}

private:
    ListDocument& m_document;
};

} // namespace

Tool listTool(const QString& examplePath) {
    return makeTool<ListDocument, ListEditor>(listType(examplePath));
}

} // namespace chancery::test
