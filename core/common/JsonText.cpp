#include "core/common/JsonText.h"

#include "core/common/Limits.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"

#include <QHash>

#include <nlohmann/json.hpp>

#include <cmath>

namespace chancery {
namespace {

class JsonBuilder final : public nlohmann::json::json_sax_t {
public:
    JsonBuilder(const QByteArray& utf8, QString file) : m_utf8(utf8), m_file(std::move(file)) {}

    Result<Json> take() { return Result<Json>::unlessErrors(std::move(m_root), std::move(m_diagnostics)); }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override {
        return add(std::in_range<qint64>(value) ? Json(value) : Json(static_cast<double>(value)));
    }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(fromUtf8Part(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& text) override {
        Container& object = m_open.back();
        const QString name = fromUtf8Part(text);
        object.current = object.positions.value(name, object.members.size());
        if (object.current == object.members.size()) {
            object.positions.insert(name, object.current);
            object.members.append({name, {}});
        } else if (m_diagnostics.size() < mostRepeatedKeys) {
            m_diagnostics << Diagnostic::warning(
                "repeated-key", Tr::tr("the key \"%1\" is given twice, so its first value is lost").arg(excerpt(name)),
                {.file = m_file, .part = path()});
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const QByteArray before = m_utf8.left(std::max<qsizetype>(0, static_cast<qsizetype>(position) - 1));
        const qsizetype column = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1;
        const QString message = QString::fromUtf8(error.what());
        const QString detail = message.section(message.contains(" - ") ? " - " : "] ", 1);
        m_diagnostics << Diagnostic::error(
            "bad-json", Tr::tr("this is not valid JSON at column %1: %2").arg(column).arg(excerpt(detail, 120)),
            {.file = m_file, .line = static_cast<int>(before.count('\n')) + 1});
        return false;
    }

private:
    static constexpr qsizetype mostRepeatedKeys = 1000;

    struct Container {
        bool isObject = false;
        Json::Array items;
        Json::Object members;
        QHash<QString, qsizetype> positions;
        qsizetype current = 0;
    };

    QString path() const {
        QString text = "$";
        for (const Container& each : m_open)
            text +=
                each.isObject ? u'.' + excerpt(each.members[each.current].key) : QString("[%1]").arg(each.items.size());
        return text;
    }

    bool refuse(const QString& cause) {
        m_diagnostics << Diagnostic::error("limit", cause, {.file = m_file, .part = excerpt(path())});
        return false;
    }

    bool add(Json value) {
        if (++m_values > limits::jsonValues)
            return refuse(Tr::tr("the JSON holds more than %L1 values").arg(limits::jsonValues));
        if (m_open.empty())
            m_root = std::move(value);
        else if (Container& parent = m_open.back(); parent.isObject)
            parent.members[parent.current].value = std::move(value);
        else
            parent.items.append(std::move(value));
        return true;
    }

    bool open(bool isObject) {
        if (m_open.size() == limits::jsonDepth)
            return refuse(Tr::tr("the JSON is nested more than %1 deep").arg(limits::jsonDepth));
        m_open.push_back({.isObject = isObject});
        return true;
    }

    bool close() {
        Container done = std::move(m_open.back());
        m_open.pop_back();
        return add(done.isObject ? Json::object(std::move(done.members)) : Json::array(std::move(done.items)));
    }

    const QByteArray& m_utf8;
    QString m_file;
    Json m_root;
    std::vector<Container> m_open;
    qsizetype m_values = 0;
    Diagnostics m_diagnostics;
};

void writeJsonString(QByteArray& out, const QString& text) {
    out += nlohmann::json(text.toStdString()).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace).c_str();
}

/// An `indent` of 0 writes one line.
void writeJsonValue(QByteArray& out, const Json& value, int indent, int depth) {
    const auto breakLine = [&](int level) {
        if (indent > 0)
            out.append('\n').append(indent * level, ' ');
    };
    const auto writeAll = [&](const auto& entries, const char* brackets, auto writeOne) {
        out += brackets[0];
        for (qsizetype i = 0; i < entries.size(); ++i) {
            out += i > 0 ? "," : "";
            breakLine(depth + 1);
            writeOne(entries[i]);
        }
        if (!entries.isEmpty())
            breakLine(depth);
        out += brackets[1];
    };

    if (value.isArray()) {
        writeAll(value.items(), "[]", [&](const Json& item) { writeJsonValue(out, item, indent, depth + 1); });
    } else if (value.isObject()) {
        writeAll(value.members(), "{}", [&](const JsonMember& member) {
            writeJsonString(out, member.key);
            out += indent > 0 ? ": " : ":";
            writeJsonValue(out, member.value, indent, depth + 1);
        });
    } else if (value.isString()) {
        writeJsonString(out, value.toString());
    } else if (value.isBool()) {
        out += value.toBool() ? "true" : "false";
    } else if (value.isInteger()) {
        out += QByteArray::number(value.toInteger());
    } else {
        out += value.isNumber() && std::isfinite(value.toDouble()) ? numberText(value.toDouble()).toLatin1() : "null";
    }
}

} // namespace

Result<Json> parseJson(QByteArrayView bytes, const QString& file) {
    const QByteArray utf8 = decodeText(bytes).text.toUtf8();
    JsonBuilder builder(utf8, file);
    nlohmann::json::sax_parse(utf8.begin(), utf8.end(), &builder);
    return builder.take();
}

QByteArray compactJson(const Json& value) {
    QByteArray out;
    writeJsonValue(out, value, 0, 0);
    return out;
}

QByteArray indentedJson(const Json& value, int indent) {
    QByteArray out;
    writeJsonValue(out, value, indent, 0);
    return out + '\n';
}

std::optional<Diagnostic> checkFormatVersion(const Json& root, const QString& format, int newestVersion,
                                             const QString& file) {
    if (root["format"].toString() != format)
        return Diagnostic::error("wrong-format", Tr::tr("\"format\" must be \"%1\"").arg(format),
                                 {.file = file, .part = "$.format"});
    const Location where{.file = file, .part = "$.version"};
    const qint64 version = root["version"].toInteger();
    if (version < 1)
        return Diagnostic::error("wrong-format", Tr::tr("\"version\" must be a whole number, 1 or more"), where);
    if (version > newestVersion)
        return Diagnostic::error("newer-version",
                                 Tr::tr("this is version %1 of %2, and this Chancery reads up to version %3; "
                                        "install a newer Chancery")
                                     .arg(QString::number(version), format, QString::number(newestVersion)),
                                 where);
    return std::nullopt;
}

} // namespace chancery
