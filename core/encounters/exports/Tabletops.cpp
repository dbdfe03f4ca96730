#include "core/encounters/exports/Tabletops.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/encounters/Texts.h"
#include "core/encounters/exports/PageFormats.h"
#include "core/text/Latin.h"

#include <QRegularExpression>

namespace chancery::encounters {
namespace {

/// A sub-table may roll at a location, so a program needs one of its own for each set of conditions.
QString programTitle(const TableSet& set, const Table& table) {
    return titleUnder(set.location(table).name, set.catalog.namesOf(set.conditions));
}

/// These programs find `[[…]]` and `@Link[…]` in text that they have already decoded, so no character reference hides
/// a user's brackets. A word joiner, which does not show, keeps them apart.
QString withInertBrackets(QString text) {
    const QString joiner(wordJoiner);
    return text.replace(u'[', joiner + u'[' + joiner).replace(u']', joiner + u']');
}

class FoundryWriter : public LiveWording {
public:
    FoundryWriter(const TableSet& set, int version) : LiveWording(set), m_version(version) {}

    QByteArray fileOf(const Table& table) {
        Json results = Json::array();
        for (const Row& row : table.rows)
            results.append(resultOf(row));
        return indentedJson(Json::object({{"name", nameOf(table)},
                                          {"description", paragraph(words(set().location(table).notes))},
                                          {"formula", table.die.formula},
                                          {"replacement", true},
                                          {"displayRoll", true},
                                          {"results", results},
                                          {"_stats", stats()}}));
    }

    /// A brace after a roll or a link would be taken for its label.
    QString words(const QString& text) override {
        return htmlText(withInertBrackets(text.startsWith(u'{') ? wordJoiner + text : text));
    }

private:
    QString liveDice(const QString& formula) override { return "[[" + formula + "]]"; }

    /// By name, because Import Data gives each table the id of the one that it replaces.
    QString liveCall(int table) override {
        const Table& called = set().tables[table];
        return "@RollTable[" + htmlText(nameOf(called)) + "]{" + htmlText(linkable(set().location(called).name)) + u'}';
    }

    /// Without the characters that end a link.
    static QString linkable(const QString& name) {
        static const QRegularExpression opening(R"([\[{])");
        static const QRegularExpression closing(R"([\]}])");
        return shownName(name).replace(opening, "(").replace(closing, ")").replace(u'#', u'＃');
    }

    QString nameOf(const Table& table) const { return linkable(programTitle(set(), table)); }
    static QString paragraph(const QString& html) { return html.isEmpty() ? html : "<p>" + html + "</p>"; }

    /// Early builds, because Foundry refuses data that is newer than itself.
    Json stats() const {
        const QMap<int, QString> builds{{11, "11.299"}, {12, "12.324"}};
        return Json::object({{"coreVersion", builds.value(m_version, "13.341")}});
    }

    QString quantityOf(const Quantity& quantity) {
        if (quantity.written.isEmpty())
            return {};
        const QString formula = quantity.needsMinimum ? "max(1, " + quantity.dice + u')' : quantity.dice;
        return Tr::tr("Quantity: %1").arg(formula.isEmpty() ? words(quantity.written) : liveDice(formula));
    }

    Json resultOf(const Row& row) {
        const Catalog::Encounter& encounter = set().encounter(row);
        const QString name = paragraph(wordedName(encounter, *this));
        const QString details = paragraph(quantityOf(encounter.quantity)) + paragraph(wordedNotes(encounter, *this));
        Json result = Json::object({{"type", m_version == 11 ? Json(0) : Json("text")}});
        if (m_version < 13) {
            result.set("text", name + details);
        } else { // Only the description can hold rolls and links.
            const bool isPlain = encounter.text.isPlain();
            result.set("name", isPlain ? withInertBrackets(printedName(encounter)) : QString());
            result.set("description", isPlain ? details : name + details);
        }
        result.set("range", Json::array({row.range.low, row.range.high}));
        result.set("weight", row.range.ways);
        result.set("drawn", false);
        if (m_version >= 13)
            result.set("_stats", stats());
        return result;
    }

    int m_version;
};

class Roll20Writer : public LiveWording {
public:
    Roll20Writer(const TableSet& set, UniqueNames& names) : LiveWording(set), m_takenNames(names) {
        for (const Table& table : set.tables)
            m_names << (table.hasRanges() ? names.take(plainTableName(programTitle(set, table))) : QString());
    }

    QString commands() {
        QString text;
        for (qsizetype i = 0; i < set().tables.size(); ++i) {
            const Table& table = set().tables[i];
            if (!table.hasRanges())
                continue;
            m_current = m_names[i];
            text += tableLine(m_current);
            for (const Row& row : table.rows)
                text += itemLine(m_current, itemOf(set().encounter(row)), row.range.ways);
        }
        return text + m_choiceLines;
    }

    /// Chat shows an item as HTML, and gives `@{`, `%{` and `?{` a meaning. RecursiveTable reads `$&` as a pattern.
    QString words(const QString& text) override {
        QString html = withInertBrackets(text).replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;");
        return html.replace(u'$', "&#36;").replace(u'{', u'(').replace(u'}', u')');
    }

    QString choice(const QStringList& options) override {
        if (!m_choiceNames.contains(options)) {
            const QString name = m_takenNames.take(m_current + "-choice");
            m_choiceNames.insert(options, name);
            m_choiceLines += tableLine(name);
            for (const QString& option : options)
                m_choiceLines += itemLine(name, option, 1);
        }
        return rollOn(m_choiceNames[options]);
    }

private:
    QString liveDice(const QString& formula) override { return "[[" + formula + "]]"; }
    QString liveCall(int table) override { return rollOn(m_names[table]); }
    QString rollOn(const QString& table) { return liveDice("1t[" + table + u']'); }

    QString itemOf(const Catalog::Encounter& encounter) {
        const QString quantity = words(encounter.quantity.exported());
        return wordedName(encounter, *this) + (quantity.isEmpty() ? quantity : " (" + quantity + u')');
    }

    static QString tableLine(const QString& name) { return "!import-table --" + name + " --hide\n"; }
    static QString itemLine(const QString& table, const QString& item, int weight) {
        const QString escaped =
            item.simplified().replace(u'[', "<%%91%%>").replace(u']', "<%%93%%>").replace("--", "<%%-%%>");
        return QString("!import-table-item --%1 --%2 --%3 --\n").arg(table, escaped, QString::number(weight));
    }

    UniqueNames& m_takenNames;
    QStringList m_names;
    QString m_current;
    QHash<QStringList, QString> m_choiceNames;
    QString m_choiceLines;
};

} // namespace

/// Sums, products and keeping are what all three programs read as Chancery does.
QString LiveWording::dice(const QString& expression) {
    static const QRegularExpression shared(R"(^((?:\d*d\d+(?:k[hl]\d+)?|\d+))(?:[-+*](?1))*$)");
    static const QRegularExpression bareDie(R"((?<!\d)d)");
    QString formula = expression.toLower().remove(u' ').replace("d%", "d100").replace(u'×', u'*');
    return formula.contains(shared) ? liveDice(formula.replace(bareDie, "1d")) : words(expression);
}

QString LiveWording::call(const QString& table) {
    const int index = m_finder.called(table);
    return index >= 0 && m_set.tables[index].hasRanges() ? liveCall(index) : Wording::call(table);
}

QList<QByteArray> foundryTableFiles(const TableSet& set, int version) {
    FoundryWriter writer(set, version);
    QList<QByteArray> files;
    for (const Table& table : set.tables)
        files << (table.hasRanges() ? writer.fileOf(table) : QByteArray());
    return files;
}

QString roll20Commands(const TableSet& set, UniqueNames& names) {
    return Roll20Writer(set, names).commands();
}

QString plainTableName(const QString& title) {
    static const QRegularExpression accentsAndApostrophes(R"([\p{M}'‘’ʹʺ])");
    static const QRegularExpression others("[^A-Za-z0-9]+");
    const QString bare = text::inLatinLetters(title).normalized(QString::NormalizationForm_D);
    const QString name = QString(bare).remove(accentsAndApostrophes).split(others, Qt::SkipEmptyParts).join(u'-');
    return name.isEmpty() ? "Table" : name;
}

} // namespace chancery::encounters
