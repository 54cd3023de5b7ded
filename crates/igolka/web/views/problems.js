// Every problem, by area, with a link to its form.

import { addressOf } from "../lib/address.js";
import { catalogue } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { named } from "../lib/words.js";

export async function build() {
  // Lists of puzzles have no words of their own; they come from reading a file into a form.
  const problems = (await catalogue("problems")).filter((each) => each.about);
  const areaOf = (/** @type {{ problem: string }} */ { problem }) => problem.split(".")[0];
  const section = (/** @type {string} */ area) => {
    const links = problems
      .filter((each) => areaOf(each) === area)
      .map(({ problem, about }) =>
        h("li", {}, h("a", { href: addressOf("form", { problem }) }, about)),
      );
    return h("section", {}, h("h2", {}, named("area", area)), h("ul", {}, links));
  };
  return h("div", { class: "columns" }, [...new Set(problems.map(areaOf))].map(section));
}
