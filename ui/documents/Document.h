#pragma once

#include <QUndoStack>

#include <concepts>

namespace chancery::ui {

/// The part of `Document` that does not depend on its value.
class DocumentBase : public QObject {
    Q_OBJECT

public:
    static constexpr int mostUndoSteps = 1000;

    DocumentBase();
    ~DocumentBase() override;

    QUndoStack& undoStack() { return m_undoStack; }
    /// Ends a gesture: the next edit is a new undo step even if it has the same merge key.
    void endMerging() { ++m_gesture; }

signals:
    /// After an edit, an undo, a redo or a reset. What listens must not edit the document in turn.
    void changed();

protected:
    int gesture() const { return m_gesture; }
    bool isAnnouncing() const { return m_isAnnouncing; }
    void announceChange();

private:
    QUndoStack m_undoStack;
    int m_gesture = 0;
    bool m_isAnnouncing = false;
};

/// A value with a history. An edit replaces the whole value, which Qt's shared containers keep cheap.
template <std::equality_comparable Value>
class Document : public DocumentBase {
public:
    const Value& value() const { return m_value; }
    const Value* operator->() const { return &m_value; }

    /// Makes one named undo step, or none if nothing changes. Edits in a row that share a `mergeKey`, such as the
    /// keystrokes in one field or the squares of one stroke, are one step.
    void edit(const QString& label, std::invocable<Value&> auto&& change, const QString& mergeKey = {}) {
        Value next = m_value;
        change(next);
        if (next == m_value)
            return;

        Q_ASSERT_X(!isAnnouncing(), "Document::edit", "a view edits the document while it follows a change");
        undoStack().push(new Replace(*this, std::move(next), label, mergeKey));
    }

    /// Starts afresh, without history.
    void reset(Value value) {
        m_value = std::move(value);
        undoStack().clear();
        announceChange();
    }

private:
    class Replace : public QUndoCommand {
    public:
        Replace(Document& document, Value next, const QString& label, QString mergeKey)
            : QUndoCommand(label), m_document(document), m_other(std::move(next)), m_mergeKey(std::move(mergeKey)),
              m_gesture(document.gesture()) {}

        void undo() override { exchange(); }
        void redo() override { exchange(); }
        int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

        bool mergeWith(const QUndoCommand* command) override {
            const auto& later = static_cast<const Replace&>(*command);
            if (later.m_mergeKey != m_mergeKey || later.m_gesture != m_gesture)
                return false;
            setObsolete(m_other == m_document.m_value);
            return true;
        }

    private:
        void exchange() {
            std::swap(m_other, m_document.m_value);
            m_document.announceChange();
        }

        Document& m_document;
        Value m_other; ///< The value on the far side of this step.
        QString m_mergeKey;
        int m_gesture;
    };

    Value m_value{};
};

} // namespace chancery::ui
