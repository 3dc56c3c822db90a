#include <xlsxwriter.h>

#include "pipeline/translate/exchange/table.hpp"

namespace xq::exchange {
namespace {

lxw_format* add_cell_format(lxw_workbook* workbook, Column::Use use) {
    auto* format = workbook_add_format(workbook);
    // As text, so that nothing typed into it becomes a formula or a date.
    constexpr int text_format = 49;
    format_set_num_format_index(format, text_format);
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    if (use != Column::Use::for_import) {
        format_set_text_wrap(format);
    }
    if (use == Column::Use::filled_in) {
        format_set_unlocked(format);
    } else {
        format_set_bg_color(format, 0xF2F2F2);
    }
    format_set_border(format, LXW_BORDER_THIN);
    format_set_border_color(format, 0xD0D0D0);
    return format;
}

std::string xlsx_cell(std::string text) {
    // _x0041_ would stand for A.
    for (auto at = text.find("_x"); at != std::string::npos; at = text.find("_x", at + 1)) {
        if (at + 6 < text.size() && text[at + 6] == '_') {
            text.insert(at + 1, "x005F_");
            at += 6;
        }
    }
    return (text.starts_with('\'') && needs_guard(text)) || is_error_value(text) ? '\'' + text : text;
}

lxw_error add_pictures(const Sheet& sheet, lxw_worksheet* page, lxw_col_t column, lxw_format* format) {
    constexpr int margin = 4;
    const auto [width, height] = sheet.screen_size;
    worksheet_set_column_pixels(page, column, column, width + 2 * margin, format);
    auto failure = LXW_NO_ERROR;
    for (lxw_row_t i = 0; i < sheet.rows.size() && failure == LXW_NO_ERROR; ++i) {
        if (const auto& png = sheet.rows[i].screen.bytes; !png.empty()) {
            // It goes with its row when the sheet is sorted or filtered.
            lxw_image_options options{.x_offset = margin,
                                      .y_offset = margin,
                                      .x_scale = 1.0 / sheet.screen_zoom,
                                      .y_scale = 1.0 / sheet.screen_zoom,
                                      .object_position = LXW_OBJECT_MOVE_AND_SIZE};
            worksheet_set_row_pixels(page, i + 1, height + 2 * margin, nullptr);
            failure = worksheet_insert_image_buffer_opt(
                page, i + 1, column, reinterpret_cast<const unsigned char*>(png.data()), png.size(), &options);
        }
    }
    return failure;
}

}  // namespace

std::string write_xlsx(const Sheet& sheet) {
    const TempDir folder;
    const auto path = folder.path() / "sheet.xlsx";
    auto* workbook = workbook_new(path.c_str());
    // A fixed date, so that the same content gives the same bytes.
    lxw_doc_properties properties{.created = 946'684'800};
    workbook_set_properties(workbook, &properties);
    auto* page = workbook_add_worksheet(workbook, sheet.language.c_str());
    auto* heading = workbook_add_format(workbook);
    format_set_bold(heading);

    auto failure = LXW_NO_ERROR;
    bool has_pictures = true;
    const auto columns = columns_of(sheet);
    lxw_col_t number = 0;
    for (const auto& column : columns) {
        auto* format = add_cell_format(workbook, column.use);
        lxw_row_col_options options{.hidden = static_cast<std::uint8_t>(column.use == Column::Use::for_import)};
        worksheet_set_column_opt(page, number, number, column.width, format, &options);
        worksheet_write_string(page, 0, number, column.heading.c_str(), heading);
        for (lxw_row_t i = 0; i < sheet.rows.size() && failure == LXW_NO_ERROR; ++i) {
            const auto text = column.use == Column::Use::screen ? "" : xlsx_cell(column.text(sheet.rows[i]));
            failure = worksheet_write_string(page, i + 1, number, text.c_str(), format);
        }
        if (column.use == Column::Use::screen) {
            has_pictures = add_pictures(sheet, page, number, format) == LXW_NO_ERROR;
        }
        ++number;
    }
    worksheet_freeze_panes(page, 1, 0);
    worksheet_autofilter(page, 0, 0, sheet.rows.size(), number - 1);
    // Without a password: it guards against slips, and anyone may lift it.
    lxw_protection allowed{.format_cells = 1, .format_columns = 1, .format_rows = 1, .autofilter = 1};
    worksheet_protect(page, nullptr, &allowed);

    const auto closed = workbook_close(workbook);
    if (failure != LXW_NO_ERROR) {
        throw CannotRun("a text or a note is too long for a spreadsheet's cell", "shorten it, or export as .po");
    }
    const auto bytes = read_file(path);
    if (closed != LXW_NO_ERROR || !has_pictures || !bytes) {
        throw CannotRun("cannot write " + path.string(), "make sure that the disk has room");
    }
    return *bytes;
}

}  // namespace xq::exchange
