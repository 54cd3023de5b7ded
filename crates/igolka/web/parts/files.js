// Takes a user's file: chosen, dropped or pasted. The server reads it as the command would.

import { read } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { named, t } from "../lib/words.js";
import { button, folded, help, labelled, row, text } from "./controls.js";

/** @import { Visit } from "../lib/address.js" */
/** @import { Posed } from "../lib/api.js" */

/** What a file may leave unsaid, by area. @type {Record<string, string[]>} */
const OPTIONS = {
  league: ["points", "as-of", "rounds", "dates"],
  mines: ["mines"],
  pack: ["capacity"],
};

/**
 * A file dropped or a text pasted anywhere on the page comes here too.
 * @param {Visit} visit
 * @param {string} problem
 * @param {string} invitation
 * @param {(posed: Posed) => unknown} use
 */
export function fileBox(visit, problem, invitation, use) {
  /** @type {Record<string, string>} */
  const options = {};
  /** @type {Blob | undefined} */
  let last;
  const next = visit.latest();
  const warnings = h("div", { role: "status" });
  const take = async (/** @type {Blob | undefined} */ file) => {
    last = file;
    if (!file) return;
    const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value));
    const posed = await read(problem, file, given, next());
    fill(warnings, posed.warnings.map(help));
    await use({ problem: posed.problem, question: posed.question });
  };
  const chooser = h("input", { type: "file" });
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    // Otherwise the same file, once corrected, could not be chosen again.
    chooser.value = "";
    return take(file);
  });
  const { signal } = visit;
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  const onDrop = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    return take(event.dataTransfer.files[0]);
  };
  addEventListener("drop", onDrop, { signal });
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    const pasted = event.clipboardData?.getData("text");
    return isTyping || !pasted || take(new Blob([pasted]));
  };
  addEventListener("paste", onPaste, { signal });

  const area = h("textarea", { rows: 4, spellcheck: "false" });
  const settings = (OPTIONS[problem.split(".")[0]] ?? []).map((name) =>
    text(named("option", name), "", (value) => {
      options[name] = value;
      return take(last);
    }),
  );
  return h(
    "div",
    { class: "drop" },
    h("label", { class: "chooser" }, chooser, invitation),
    folded(
      t("pasteInstead"),
      labelled(t("pastedText"), area),
      row(button(t("read"), () => take(new Blob([area.value])))),
    ),
    settings.length > 0 && folded(t("fileOptions"), row(settings)),
    warnings,
  );
}
