#include "pipeline/base/documents.hpp"

#include "pipeline/base/hash.hpp"
#include "pipeline/base/parallel.hpp"

namespace xq::yaml {
namespace {

// An entry serves every file with the same bytes, and is smaller without a name in each node.
void write_node(const Node& node, RecordWriter& write) {
    const auto& [kind, where, text, items, entries, in_braces, cut_text] = node;
    write(kind, where.line, where.column, in_braces, text, cut_text, static_cast<int>(items.size()),
          static_cast<int>(entries.size()));
    for (const auto& item : items) {
        write_node(item, write);
    }
    for (const auto& [key, value] : entries) {
        write_node(key, write);
        write_node(value, write);
    }
}

void read_node(RecordReader& read, FileName file, Node& node) {
    node.where.file = file;
    read(node.kind, node.where.line, node.where.column, node.in_braces, node.text, node.cut_text);
    node.items.resize(read.size());
    node.entries.resize(read.size());
    for (auto& item : node.items) {
        read_node(read, file, item);
    }
    for (auto& [key, value] : node.entries) {
        read_node(read, file, key);
        read_node(read, file, value);
    }
}

Document parse_document(const NamedBytes& file, Cache& cache) {
    Document document{file.name};
    const auto key = Hasher().add("yaml").add(file.bytes).digest();
    if (const auto stored = cache.get(key)) {
        RecordReader reader{*stored};
        read_node(reader, file.name, document.root.emplace());
        return document;
    }
    document.root = parse(file, document.findings);
    if (document.root && document.findings.empty() && cache.is_on()) {
        RecordWriter writer;
        write_node(*document.root, writer);
        cache.put(key, std::move(writer.bytes));
    }
    return document;
}

}  // namespace

std::vector<Document> parse_all(const Files& files, Cache& cache) {
    std::vector<Document> documents(files.size());
    parallel_for(files.size(), [&](std::size_t i) { documents[i] = parse_document(files[i], cache); });
    return documents;
}

}  // namespace xq::yaml
