#include "core/bingo/update/ScriptTree.h"

#include "core/bingo/update/ScriptTokens.h"

#include <QRegularExpression>

namespace chancery::bingo {

Literal* Literal::child(const QString& key) const {
    Literal* found = assigned.value(key);
    if (!found && kind == Kind::Array)
        found = items.value(key.toInt()).value;
    for (qsizetype at = items.size() - 1; at >= 0 && !found && kind == Kind::Object; --at)
        found = items[at].key == key ? items[at].value : nullptr;
    return found ? found->resolved() : nullptr;
}

class ScriptTree::Parser {
public:
    Parser(ScriptTree& tree, const ScriptFile& file) : m_tree(tree), m_file(file), m_tokens(scriptTokens(file.text)) {
        Literal& module = m_tree.m_literals.emplace_back(Literal{.file = &file});
        m_variables.insert("module", &module);
        while (token().kind != Kind::End) {
            if (!readAssignment())
                skipOne();
        }
    }

    Literal* variable(const QString& name) const { return m_variables.value(name); }

private:
    using Kind = ScriptToken::Kind;
    static constexpr int deepest = 64;

    const ScriptToken& token(qsizetype ahead = 0) const {
        return m_tokens[std::clamp<qsizetype>(m_at + ahead, 0, m_tokens.size() - 1)];
    }
    bool atCloser() const { return token().is(u')') || token().is(u']') || token().is(u'}'); }
    bool atItemEnd() const { return atCloser() || token().is(u',') || token().is(u';') || token().kind == Kind::End; }
    static bool isKey(const ScriptToken& each) { return each.kind == Kind::Word || each.kind == Kind::String; }

    /// A token, or a bracket with all that it encloses.
    void skipOne() {
        int depth = 0;
        do {
            depth += token().is(u'(') || token().is(u'[') || token().is(u'{') ? 1 : 0;
            depth -= atCloser() ? 1 : 0;
            ++m_at;
        } while (depth > 0 && token().kind != Kind::End);
    }

    /// `name`, followed by any number of `.key` and `[key]`.
    QStringList readPath() {
        QStringList path{token().text};
        for (++m_at; isKey(token(1)); m_at += token().is(u'.') ? 2 : 3) {
            if (!token().is(u'.') && !(token().is(u'[') && token(2).is(u']')))
                break;
            path << token(1).text;
        }
        return path;
    }

    Literal* lookUp(const QStringList& path) const {
        Literal* found = variable(path.first());
        for (qsizetype step = 1; step < path.size() && found; ++step)
            found = found->child(path[step]);
        return found;
    }

    bool readAssignment() {
        if (token().kind != Kind::Word || (m_at > 0 && token(-1).is(u'.')))
            return false;
        QStringList path = readPath();
        if (!token().is(u'=') || token(1).is(u'=') || token(1).is(u'>'))
            return true;

        ++m_at;
        Literal* value = readValue(0);
        const QString last = path.takeLast();
        if (path.isEmpty())
            m_variables.insert(last, value->resolved());
        else if (Literal* owner = lookUp(path))
            owner->assigned.insert(last, value);
        return true;
    }

    Literal* readValue(int depth) {
        Literal& literal = m_tree.m_literals.emplace_back(Literal{.file = &m_file, .begin = token().begin});
        if ((token().is(u'[') || token().is(u'{')) && depth < deepest)
            readItems(literal, depth);
        else if (const std::optional<Json> scalar = readScalar())
            literal = {Literal::Kind::Scalar, &m_file, literal.begin, 0, *scalar};
        else if (token().text == u"require" && token(1).is(u'(') && token(3).is(u')'))
            literal.named = readRequire();
        else if (token().kind == Kind::Word)
            literal.named = lookUp(readPath());

        // A statement may end without a semicolon, but an item goes on until its comma.
        const auto goesOn = [&] { return !atItemEnd() && (depth > 0 || token().kind == Kind::Sign); };
        if (goesOn())
            literal = {.file = &m_file, .begin = literal.begin};
        while (goesOn())
            skipOne();
        literal.end = std::max(literal.begin, token(-1).end);
        return &literal;
    }

    std::optional<Json> readScalar() {
        static const QHash<QString, Json> words{{"true", true}, {"false", false}, {"null", {}}, {"undefined", {}}};
        const bool isNegative = token().is(u'-');
        const ScriptToken& first = token(isNegative ? 1 : 0);
        bool isNumber = false;
        const double number = first.text.toDouble(&isNumber);

        std::optional<Json> value;
        if (first.kind == Kind::Word && isNumber)
            value = isNegative ? -number : number;
        else if (first.kind == Kind::String && !isNegative)
            value = first.text;
        else if (first.kind == Kind::Word && !isNegative && words.contains(first.text))
            value = words[first.text];
        if (value)
            m_at += isNegative ? 2 : 1;
        return value;
    }

    Literal* readRequire() {
        static const QRegularExpression form(R"(^(?:\./)?generators/goal_lists/([^/\\]+?)(?:\.js)?$)");
        const QRegularExpressionMatch match = form.match(token(2).text);
        m_at += 4;
        if (!match.hasMatch() || !m_file.name.isEmpty()) // A goal list cannot require another.
            return nullptr;

        const QString name = match.captured(1) + ".js";
        if (!m_required.contains(name)) {
            const std::optional<QString> text = m_tree.m_loader(name);
            if (!text)
                return nullptr;
            const Parser list(m_tree, m_tree.m_files.emplace_back(ScriptFile{name, *text}));
            m_required.insert(name, list.lookUp({"module", "exports"}));
        }
        return m_required.value(name);
    }

    void readItems(Literal& literal, int depth) {
        literal.kind = token().is(u'[') ? Literal::Kind::Array : Literal::Kind::Object;
        for (++m_at; !atItemEnd() || token().is(u',');) {
            Literal::Item item{.begin = token().begin, .end = token().begin};
            if (literal.kind == Literal::Kind::Object && isKey(token()) && token(1).is(u':')) {
                item.key = token().text;
                item.keyEnd = token().end;
                m_at += 2;
            }
            if (!token().is(u',')) {
                item.value = readValue(depth + 1);
                item.end = item.value->end;
            }
            if (token().is(u',')) {
                item.comma = token().begin;
                ++m_at;
            }
            literal.items << item;
        }
        ++m_at;
    }

    ScriptTree& m_tree;
    const ScriptFile& m_file;
    const QList<ScriptToken> m_tokens;
    qsizetype m_at = 0;
    QHash<QString, Literal*> m_variables;
    QHash<QString, Literal*> m_required;
};

ScriptTree::ScriptTree(const QString& source, ListLoader loader) : m_loader(std::move(loader)) {
    m_list = Parser(*this, m_files.emplace_back(ScriptFile{{}, source})).variable("bingoList");
}

} // namespace chancery::bingo
