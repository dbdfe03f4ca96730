#include "core/rooms/search/backward/SeenTable.h"

#include <numeric>
#include <utility>

namespace chancery::rooms::search {
namespace {

template <class Tag>
Tag* homeOf(const BucketLayout& layout, Chunk* const* chunks, std::uint64_t key) {
    const std::size_t bucket = layout.homeOf(key);
    return reinterpret_cast<Tag*>(&chunks[layout.chunkOf(bucket)]->words[BucketLayout::wordOf(bucket)]);
}

/// Copies the keys of one word for which `isWanted(index)`, and returns the end of those. They go a vector at a time:
/// a store for each, to a place that depends on the answer before it, would hold up the next look-up.
template <class Word>
std::uint64_t* copyIf(Keys keys, std::uint64_t* to, auto&& isWanted) {
    std::size_t at = 0;
    for (; at + laneCount<Word> <= keys.size(); at += laneCount<Word>) {
        unsigned wanted = 0;
#pragma GCC unroll 8
        for (int lane = 0; lane < laneCount<Word>; ++lane)
            wanted |= unsigned{isWanted(at + lane)} << lane;

        Word lanes;
        loadLanes(lanes, &keys[at]);
        storeChosenLanes(to, lanes, wanted);
        to += std::popcount(wanted);
    }
    for (; at < keys.size(); ++at) {
        const bool isKept = isWanted(at);
        *to = keys[at];
        to += isKept;
    }
    return to;
}

/// Appends the keys of one chunk of a table, whose planes are `chunks`.
template <class Tag>
void appendKeysOf(const BucketLayout& layout, const std::vector<Chunk*>& chunks, std::size_t chunk, int shard,
                  std::vector<std::uint64_t>& keys) {
    const std::size_t first = chunk << BucketLayout::chunkBits;
    for (std::size_t bucket = first; bucket < first + (1 << BucketLayout::chunkBits); ++bucket) {
        const std::size_t word = BucketLayout::wordOf(bucket);
        const auto* tags = reinterpret_cast<const Tag*>(&chunks[chunk]->words[word]);
        for (std::size_t slot = 0; slot < tags[slotsInBucket<Tag>]; ++slot) {
            keys.push_back(layout.firstWordOf(tags[slot], shard, bucket));
            for (int plane = 1; plane < layout.keyWords(); ++plane)
                keys.push_back(chunks[layout.chunkOf(bucket, plane)]->words[word + slot]);
        }
    }
}

/// Reads a shelved table through one chunk of memory for each plane.
class ShelfReader {
public:
    ShelfReader(const ChunkStore& store, const BucketLayout& layout, const std::vector<Shelved>& chunks)
        : m_store(store), m_layout(layout), m_chunks(chunks), m_windows(layout.keyWords()) {}

    bool has(const std::uint64_t* key) {
        const auto words = [this](std::size_t bucket, int plane) { return wordsOf(bucket, plane); };
        if (m_layout.hasShortTags())
            return lookUp<TwoWords, std::uint32_t>(m_layout, key, words).isFound;
        return lookUp<TwoWords, std::uint64_t>(m_layout, key, words).isFound;
    }

private:
    struct Window {
        Chunk buffer;
        const Chunk* chunk = nullptr;
        std::size_t number = 0;
    };

    const std::uint64_t* wordsOf(std::size_t bucket, int plane) {
        Window& window = m_windows[plane];
        if (const std::size_t number = m_layout.chunkOf(bucket, plane); !window.chunk || window.number != number) {
            window.chunk = m_store.read(m_chunks[number], window.buffer);
            window.number = number;
        }
        if (!window.chunk) // The search has ended, and no key may pass for new.
            throw std::bad_alloc();
        return &window.chunk->words[BucketLayout::wordOf(bucket)];
    }

    const ChunkStore& m_store;
    const BucketLayout& m_layout;
    const std::vector<Shelved>& m_chunks;
    std::vector<Window> m_windows;
};

/// Where the keys from `first` on are, in the order of the chunks that their homes are in.
std::vector<std::size_t> placesByHome(const std::vector<std::uint64_t>& keys, std::size_t first,
                                      const BucketLayout& layout) {
    const std::size_t keyWords = layout.keyWords();
    const auto chunkOf = [&](std::size_t at) { return layout.chunkOf(layout.homeOf(keys[at])); };
    std::vector<std::size_t> starts(layout.chunksInPlane() + 1);
    for (std::size_t at = first; at < keys.size(); at += keyWords)
        ++starts[chunkOf(at) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

    std::vector<std::size_t> places(starts.back());
    for (std::size_t at = first; at < keys.size(); at += keyWords)
        places[starts[chunkOf(at)]++] = at;
    return places;
}

} // namespace

SeenTable::SeenTable(ChunkStore& store, KeyShape shape, int shard, int mostLanes)
    : m_store(store), m_shard(shard), m_mostLanes(mostLanes), m_layout(shape, BucketLayout::chunkBits, true) {}

void SeenTable::withTypes(auto&& work) {
    withWidestVector(m_mostLanes, [&]<class Word>() {
        if (m_layout.hasShortTags())
            Vectors<Word>::run([&] { work.template operator()<Word, std::uint32_t>(); });
        else
            Vectors<Word>::run([&] { work.template operator()<Word, std::uint64_t>(); });
    });
}

void SeenTable::sift(Keys keys, std::vector<std::uint64_t>& unseen, int thread) {
    if (m_isStale)
        takeChunks();

    // Two passes, since one that both read and wrote would wait for each bucket before it could ask for the next.
    std::array<std::uint64_t, Chunk::wordCount> likely;
    std::uint64_t* end = likely.data();
    withTypes([&]<class Word, class Tag>() { end = copyLikelyNew<Word, Tag>(keys, end); });

    while (m_used + (end - likely.data()) / m_layout.keyWords() > m_layout.capacity()) {
        const bool isTiny = m_layout.capacity() < Chunk::wordCount;
        if (isTiny || m_store.fitsShare(Use::Table, m_layout.larger().chunkCount() - m_chunks.size()))
            grow();
        else
            shelve(unseen.size(), thread);
    }
    withTypes([&]<class Word, class Tag>() { end = addNew<Word, Tag>(likely.data(), end); });
    unseen.insert(unseen.end(), likely.data(), end);
}

template <class Word, class Tag>
std::uint64_t* SeenTable::copyLikelyNew(Keys keys, std::uint64_t* to) const {
    const BucketLayout layout = m_layout;
    const std::size_t keyWords = layout.keyWords();
    if (keyWords > 1) {
        for (std::size_t at = 0; at < keys.size(); at += keyWords) {
            for (int plane = 0; plane < layout.keyWords(); ++plane)
                platform::prefetch(wordsOf(layout.homeOf(keys[at]), plane));
        }
        return std::ranges::copy(keys, to).out;
    }

    // The processor drops prefetches that come faster than memory answers, so they are spread over the probing.
    constexpr std::size_t lookAhead = 24;
    Chunk* const* chunks = m_chunks.data();
    std::array<const Tag*, Chunk::wordCount + lookAhead> homes;
    for (std::size_t at = 0; at < keys.size(); ++at)
        homes[at] = homeOf<Tag>(layout, chunks, keys[at]);
    std::fill_n(&homes[keys.size()], lookAhead, homes.front());
    for (std::size_t at = 0; at < lookAhead; ++at)
        platform::prefetch(homes[at]);

    return copyIf<Word>(keys, to, [&](std::size_t at) {
        platform::prefetch(homes[at + lookAhead]);
        return slotsWith<Word>(homes[at], layout.tagOf<Tag>(keys[at])) == 0;
    });
}

template <class Word, class Tag>
std::uint64_t* SeenTable::addNew(std::uint64_t* keys, const std::uint64_t* end) {
    const BucketLayout layout = m_layout;
    Chunk* const* chunks = m_chunks.data();
    std::uint64_t* kept = keys;
    if (layout.keyWords() > 1) {
        for (const std::uint64_t* key = keys; key != end; key += layout.keyWords()) {
            if (add<Word, Tag>(key))
                kept = std::copy_n(key, layout.keyWords(), kept);
        }
    } else {
        // Whether a key came earlier in the same batch cannot be predicted, so it is written either way.
        kept = copyIf<Word>({keys, end}, keys, [&](std::size_t at) {
            Tag* tags = homeOf<Tag>(layout, chunks, keys[at]);
            const Tag used = tags[slotsInBucket<Tag>];
            if (used == slotsInBucket<Tag>) [[unlikely]]
                return add<Word, Tag>(&keys[at]);

            const Tag tag = layout.tagOf<Tag>(keys[at]);
            const bool isNew = slotsWith<Word>(tags, tag) == 0;
            tags[used] = tag;
            tags[slotsInBucket<Tag>] = used + isNew;
            return isNew;
        });
    }
    m_used += (kept - keys) / layout.keyWords();
    return kept;
}

template <class Word, class Tag>
bool SeenTable::add(const std::uint64_t* key) {
    const Probe probe =
        lookUp<Word, Tag>(m_layout, key, [this](std::size_t bucket, int plane) { return wordsOf(bucket, plane); });
    if (probe.isFound)
        return false;

    auto* tags = reinterpret_cast<Tag*>(wordsOf(probe.bucket, 0));
    const Tag slot = tags[slotsInBucket<Tag>]++;
    tags[slot] = m_layout.tagOf<Tag>(*key);
    for (int plane = 1; plane < m_layout.keyWords(); ++plane)
        wordsOf(probe.bucket, plane)[slot] = key[plane];
    return true;
}

void SeenTable::siftOnDisk(std::vector<std::uint64_t>& unseen, std::size_t first) {
    if (m_shelves.empty())
        return;

    const std::size_t keyWords = m_layout.keyWords();
    std::vector<bool> isOld(unseen.size());
    for (Shelf& shelf : m_shelves) {
        ShelfReader reader(m_store, shelf.layout, shelf.chunks);
        for (const std::size_t at :
             placesByHome(unseen, std::max(first, std::exchange(shelf.firstUnseen, 0)), shelf.layout))
            isOld[at] = isOld[at] || reader.has(&unseen[at]);
    }

    std::size_t kept = first;
    for (std::size_t at = first; at < unseen.size(); at += keyWords) {
        for (std::size_t word = 0; word < keyWords && !isOld[at]; ++word)
            unseen[kept++] = unseen[at + word];
    }
    unseen.resize(kept);
}

void SeenTable::clear() {
    for (const Shelf& shelf : m_shelves) {
        for (const Shelved& chunk : shelf.chunks)
            m_store.discard(chunk, Use::Table);
    }
    m_shelves.clear();
    m_isStale = true;
}

void SeenTable::takeChunks() {
    while (m_chunks.size() < m_layout.chunkCount())
        m_chunks.push_back(m_store.take(Use::Table));
    for (std::size_t chunk = 0; chunk < m_layout.chunksInPlane(); ++chunk)
        m_chunks[chunk]->words.fill(0);
    m_used = 0;
    m_isStale = false;
}

void SeenTable::grow() {
    const BucketLayout oldLayout = std::exchange(m_layout, m_layout.larger());
    const std::vector<Chunk*> oldChunks = std::exchange(m_chunks, {});
    takeChunks();

    std::vector<std::uint64_t> keys;
    for (std::size_t chunk = 0; chunk < oldLayout.chunksInPlane(); ++chunk) {
        keys.clear();
        if (oldLayout.hasShortTags())
            appendKeysOf<std::uint32_t>(oldLayout, oldChunks, chunk, m_shard, keys);
        else
            appendKeysOf<std::uint64_t>(oldLayout, oldChunks, chunk, m_shard, keys);
        withTypes([&]<class Word, class Tag>() { addNew<Word, Tag>(keys.data(), keys.data() + keys.size()); });
    }
    for (Chunk* chunk : oldChunks)
        m_store.giveBack(chunk, Use::Table);
}

void SeenTable::shelve(std::size_t firstUnseen, int thread) {
    if (m_shelves.size() == mostShelves)
        throw std::bad_alloc();

    Shelf& shelf = m_shelves.emplace_back(Shelf{m_layout, {}, firstUnseen});
    for (Chunk* chunk : std::exchange(m_chunks, {}))
        shelf.chunks.push_back(m_store.shelve(chunk, Use::Table, thread));
    takeChunks();
}

} // namespace chancery::rooms::search
