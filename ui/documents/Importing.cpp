#include "ui/documents/Importing.h"

#include "core/common/Tr.h"

#include <QFileInfo>

namespace chancery::ui {

QString ImportSource::name() const {
    return isPasted() ? Tr::tr("Pasted") : QFileInfo(path).fileName();
}

sheets::ReadChoices withEncoding(sheets::ReadChoices choices, std::optional<Encoding> encoding,
                                 const Importing& importing, const ImportSource& source) {
    const auto headingsIn = [&](std::optional<Encoding> tried) {
        const sheets::ReadChoices bare{.encoding = tried, .isHeaderless = choices.isHeaderless, .sheet = choices.sheet};
        const ImportPreview preview = importing.preview(source, bare);
        QStringList headings;
        for (const sheets::SheetSurvey& sheet : preview.survey.sheets)
            headings << sheet.headings;
        return headings;
    };
    if (!choices.columns.isEmpty()) {
        const QStringList before = headingsIn(choices.encoding);
        const QStringList after = headingsIn(encoding);
        for (sheets::ColumnChoice& choice : choices.columns)
            choice.heading = after.value(before.indexOf(choice.heading), choice.heading);
    }
    choices.encoding = encoding;
    return choices;
}

Json choicesAsJson(const sheets::ReadChoices& choices) {
    if (choices == sheets::ReadChoices())
        return {};

    Json columns = Json::array();
    for (const sheets::ColumnChoice& choice : choices.columns)
        columns.append(QStringList{choice.heading, choice.role});
    return Json::object({{"encoding", choices.encoding ? encodingName(*choices.encoding) : QString()},
                         {"columns", columns},
                         {"headerless", choices.isHeaderless},
                         {"sheet", choices.sheet}});
}

sheets::ReadChoices choicesFromJson(const Json& json) {
    if (json.isNull())
        return {};

    sheets::ReadChoices choices{.encoding = encodingNamed(json["encoding"].toString()),
                                .isHeaderless = json["headerless"].toBool(),
                                .sheet = json["sheet"].toString()};
    for (const Json& choice : json["columns"].items())
        choices.columns << sheets::ColumnChoice{choice.at(0).toString(), choice.at(1).toString()};
    return choices;
}

} // namespace chancery::ui
