#include "pipeline/base/documents.hpp"

#include "pipeline/base/hash.hpp"
#include "pipeline/base/parallel.hpp"
#include "pipeline/base/records.hpp"

namespace xq::yaml {
namespace {

void write_node(const Node& node, RecordWriter& writer) {
    writer.number(static_cast<int>(node.kind));
    writer.number(node.where.line);
    writer.number(node.where.column);
    writer.number(node.in_braces ? 1 : 0);
    writer.text(node.text);
    writer.text(node.cut_text);
    writer.number(node.items.size());
    for (const auto& item : node.items) {
        write_node(item, writer);
    }
    writer.number(node.entries.size());
    for (const auto& [key, value] : node.entries) {
        write_node(key, writer);
        write_node(value, writer);
    }
}

void read_node(RecordReader& reader, const std::string& file, Node& node) {
    node.kind = static_cast<Node::Kind>(reader.number());
    node.where = {file, reader.number(), reader.number()};
    node.in_braces = reader.number() != 0;
    node.text = reader.text();
    node.cut_text = reader.text();
    node.items.resize(reader.number());
    for (auto& item : node.items) {
        read_node(reader, file, item);
    }
    node.entries.resize(reader.number());
    for (auto& [key, value] : node.entries) {
        read_node(reader, file, key);
        read_node(reader, file, value);
    }
}

Document parse_document(const NamedBytes& file, Cache& cache) {
    Document document{file.name};
    const auto key = Hasher().add("yaml").add(file.bytes).digest();
    if (const auto stored = cache.get(key)) {
        RecordReader reader(*stored);
        read_node(reader, file.name, document.root.emplace());
        return document;
    }
    document.root = parse(file, document.findings);
    if (document.root && document.findings.empty() && cache.is_on()) {
        RecordWriter writer;
        write_node(*document.root, writer);
        cache.put(key, std::move(writer).take());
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
