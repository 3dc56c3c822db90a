#include "pipeline/snes/stage.hpp"

#include <algorithm>
#include <iterator>

namespace xq {
namespace {

void write_constants(const Constants& constants, RecordWriter& writer) {
    writer.number(constants.size());
    for (const auto& [name, value] : constants) {
        writer.text(name);
        writer.number(value);
    }
}

Constants read_constants(RecordReader& reader) {
    Constants constants(reader.number());
    for (auto& constant : constants) {
        constant = {reader.text(), reader.number()};
    }
    return constants;
}

}  // namespace

void StageOutput::add_include(std::string_view name, const Constants& defined, const std::vector<std::string>& declared,
                              std::string_view more) {
    includes.push_back({std::string(name), defined, declared, std::string(more)});
    std::ranges::copy(defined, std::back_inserter(constants));
}

void StageOutput::append(StageOutput other) {
    std::ranges::move(other.assembly, std::back_inserter(assembly));
    std::ranges::move(other.blobs, std::back_inserter(blobs));
    std::ranges::move(other.files, std::back_inserter(files));
    std::erase_if(pictures, [&](const NamedBytes& own) { return find_file(other.pictures, own.name) != nullptr; });
    std::ranges::move(other.pictures, std::back_inserter(pictures));
    std::ranges::move(other.constants, std::back_inserter(constants));
    std::ranges::move(other.includes, std::back_inserter(includes));
    gallery += other.gallery;
    findings.append(other.findings);
}

// The binding names every field, so that a new one cannot be forgotten here.
void write_stage(const StageOutput& output, RecordWriter& writer) {
    const auto& [assembly, blobs, files, pictures, gallery, constants, includes, findings] = output;
    for (const Files* list : {&assembly, &blobs, &files, &pictures}) {
        writer.number(list->size());
        for (const auto& file : *list) {
            writer.texts({&file.name, &file.bytes});
        }
    }
    writer.text(gallery);
    write_constants(constants, writer);
    writer.number(includes.size());
    for (const auto& [name, defined, labels, more] : includes) {
        writer.texts({&name, &more});
        write_constants(defined, writer);
        writer.list(labels);
    }
}

StageOutput read_stage(RecordReader& reader) {
    StageOutput output;
    for (Files* list : {&output.assembly, &output.blobs, &output.files, &output.pictures}) {
        list->resize(reader.number());
        for (auto& file : *list) {
            reader.texts({&file.name, &file.bytes});
        }
    }
    output.gallery = reader.text();
    output.constants = read_constants(reader);
    output.includes.resize(reader.number());
    for (auto& include : output.includes) {
        reader.texts({&include.name, &include.more});
        include.constants = read_constants(reader);
        include.labels = reader.list();
    }
    return output;
}

StageOutput cached_stage(Cache& cache, std::string_view key, const std::function<StageOutput()>& make) {
    if (const auto stored = cache.get(key)) {
        RecordReader reader(*stored);
        return read_stage(reader);
    }
    auto output = make();
    // Findings are not stored, so a stage that has any runs again and repeats them.
    if (output.findings.empty()) {
        RecordWriter writer;
        write_stage(output, writer);
        cache.put(key, std::move(writer).take());
    }
    return output;
}

}  // namespace xq
