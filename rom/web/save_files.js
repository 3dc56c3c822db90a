// The save as a file, which other browsers and emulators can use too.
import { element } from "rom/web/dom.js";
import { game } from "rom/web/game.js";
import { isSave } from "rom/web/save_format.js";
import { replaceSave } from "rom/web/saves.js";
import { word } from "rom/web/words.js";

/** @param {File} file */
async function load(file) {
  if (!(await isSave(file))) {
    alert(word("bad-save"));
    return;
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!confirm(word("replace-save"))) {
    return;
  }
  if (replaceSave(bytes)) {
    location.reload();
  } else {
    alert(word("not-saved"));
  }
}

/** @param {import("rom/web/emulator.js").Machine} machine */
export function offerSaveFiles(machine) {
  const download = element("download-save", HTMLAnchorElement);
  download.download = `${game.name}.srm`;
  download.addEventListener("click", () => {
    URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([machine.batteryRam().slice()], { type: "application/octet-stream" }));
  });

  const chooser = element("save-file", HTMLInputElement);
  const choose = element("load-save", HTMLButtonElement);
  choose.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    // Or choosing the same file again would be no change.
    chooser.value = "";
    if (file) {
      await load(file);
    }
  });
  download.hidden = choose.hidden = false;
}
