#include "pipeline/snes/stage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace xq {

void StageOutput::add_include(std::string_view name, const Constants& defined, const std::vector<std::string>& declared,
                              std::string_view more) {
    auto text = fmt::format(".ifndef {0}\n{0} = 1\n{1}", constant_name("INCLUDED", name), definitions(defined));
    for (const auto& label : declared) {
        text += fmt::format(".global {}\n", label);
    }
    assembly.push_back({fmt::format("{}.inc", name), fmt::format("{}{}.endif\n", text, more)});
    std::ranges::copy(defined, std::back_inserter(constants));
    std::ranges::copy(declared, std::back_inserter(labels));
}

void StageOutput::append(StageOutput other) {
    std::ranges::move(other.assembly, std::back_inserter(assembly));
    std::ranges::move(other.blobs, std::back_inserter(blobs));
    std::ranges::move(other.files, std::back_inserter(files));
    std::ranges::move(other.constants, std::back_inserter(constants));
    std::ranges::move(other.labels, std::back_inserter(labels));
    gallery += other.gallery;
    findings.append(other.findings);
}

// The binding names every field, so that a new one cannot be forgotten here.
void write_stage(const StageOutput& output, RecordWriter& writer) {
    const auto& [assembly, blobs, files, gallery, constants, labels, findings] = output;
    for (const Files* list : {&assembly, &blobs, &files}) {
        writer.number(list->size());
        for (const auto& file : *list) {
            writer.texts({&file.name, &file.bytes});
        }
    }
    writer.text(gallery);
    writer.number(constants.size());
    for (const auto& [name, value] : constants) {
        writer.text(name);
        writer.number(value);
    }
    writer.list(labels);
}

StageOutput read_stage(RecordReader& reader) {
    StageOutput output;
    for (Files* list : {&output.assembly, &output.blobs, &output.files}) {
        list->resize(reader.number());
        for (auto& file : *list) {
            reader.texts({&file.name, &file.bytes});
        }
    }
    output.gallery = reader.text();
    output.constants.resize(reader.number());
    for (auto& constant : output.constants) {
        constant = {reader.text(), reader.number()};
    }
    output.labels = reader.list();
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
