#include "pipeline/snes/stage.hpp"

#include <algorithm>
#include <iterator>

#include "pipeline/base/records.hpp"

namespace xq {
namespace {

std::string encode_stage(const StageOutput& output) {
    RecordWriter writer;
    for (const Files* files : {&output.assembly, &output.blobs, &output.files}) {
        writer.number(files->size());
        for (const auto& file : *files) {
            writer.text(file.name);
            writer.text(file.bytes);
        }
    }
    return std::move(writer).take();
}

StageOutput decode_stage(std::string_view bytes) {
    RecordReader reader(bytes);
    StageOutput output;
    for (Files* files : {&output.assembly, &output.blobs, &output.files}) {
        files->resize(reader.number());
        for (auto& file : *files) {
            file.name = reader.text();
            file.bytes = reader.text();
        }
    }
    return output;
}

}  // namespace

void StageOutput::append(StageOutput other) {
    std::ranges::move(other.assembly, std::back_inserter(assembly));
    std::ranges::move(other.blobs, std::back_inserter(blobs));
    std::ranges::move(other.files, std::back_inserter(files));
    findings.append(other.findings);
}

StageOutput cached_stage(Cache& cache, std::string_view key, const std::function<StageOutput()>& make) {
    if (const auto stored = cache.get(key)) {
        return decode_stage(*stored);
    }
    auto output = make();
    // Findings are not stored, so a stage that has any runs again and repeats them.
    if (output.findings.empty()) {
        cache.put(key, encode_stage(output));
    }
    return output;
}

}  // namespace xq
