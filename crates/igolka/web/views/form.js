// Any problem, as a form made from its question's schema.

import { fieldsOf, jsonEditor } from "../form/editors.js";
import { go } from "../lib/address.js";
import { catalogue, Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/words.js";
import { AnswerPanel } from "../parts/answer.js";
import * as ui from "../parts/controls.js";
import { fileBox } from "../parts/files.js";

/** @import { Json } from "../lib/api.js" */

/** @param {import("../lib/address.js").Visit} visit */
export async function build(visit) {
  const problems = await catalogue("problems");
  visit.signal.throwIfAborted();
  const state = visit.open({
    problem: "magic.make",
    question: /** @type {Json} */ (undefined),
    ask: false,
  });
  const { problem } = state;
  const entry = problems.find((each) => each.problem === problem);
  if (!entry) throw new Refusal(t("unknownProblem", { problem }));
  const question = state.question ?? entry.sample ?? {};
  const panel = new AnswerPanel(visit, { showsPicture: true });
  // A range of boards has fields of its own.
  const fitsSchema = Object.keys(question).every((key) => key in entry.schema.properties);
  const editor = fitsSchema
    ? fieldsOf(entry.schema, question, entry.help ?? {})
    : jsonEditor(t("question"), question);

  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    visit.save(Object.assign(state, { question: editor.read() ?? {}, ask: true }));
    await panel.ask({ problem, question: state.question });
    panel.element.scrollIntoView({ block: "nearest" });
  };
  const onchange = async () => {
    visit.save(Object.assign(state, { question: editor.read(), ask: false }));
  };
  if (state.ask) panel.ask({ problem, question });
  const submit = h("button", { type: "submit", class: "primary" }, t("solve"));
  const files = (/** @type {import("../lib/api.js").Posed} */ posed) =>
    go("form", { ...posed, ask: true });
  return ui.stage(
    [
      h("h2", {}, entry.about ?? named("area", problem.split(".")[0])),
      h("form", { class: "stack", onsubmit, onchange }, editor.element, ui.row(submit)),
      entry.reads_files && fileBox(visit, problem, t("dropFile"), files),
    ],
    [panel.element],
  );
}
