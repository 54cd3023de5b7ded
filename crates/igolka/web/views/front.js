// The famous problems.

import { addressOf } from "../lib/address.js";
import { catalogue } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/words.js";
import { cardsEn } from "../words/cards-en.js";
import { cardsRu } from "../words/cards-ru.js";
import { linkTo } from "./list.js";

export async function build() {
  const examples = await catalogue("examples");
  const cards = language() === "ru" ? cardsRu : cardsEn;
  const shown = Object.entries(cards).map(([name, [title, words]]) => {
    const example = examples.find((each) => each.name === name);
    const src = `/api/examples/${name}/picture?lang=${language()}`;
    if (!example) return null;
    const href = example.problem === "ugolki.best" ? addressOf("ugolki") : linkTo(example);
    const picture = h("img", { loading: "lazy", src, alt: "" });
    return h("li", {}, h("a", { href }, picture, h("h2", {}, title), h("p", {}, words)));
  });
  const others = examples
    .filter((example) => !(example.name in cards))
    .map((example) => h("li", {}, h("a", { href: linkTo(example) }, example.about)));
  return h(
    "div",
    {},
    h("p", { class: "lead" }, t("frontLead")),
    h("ul", { class: "cards" }, shown),
    h("h2", {}, t("moreExamples")),
    h("ul", { class: "columns" }, others),
  );
}
