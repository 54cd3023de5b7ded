// Shows the view that the address names.

import { Visit } from "./lib/address.js";
import { Refusal } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { language, t } from "./lib/words.js";
import { header } from "./parts/header.js";
import { notice, notify } from "./parts/notice.js";
import { VIEWS } from "./views/list.js";

let leaving = new AbortController();

/** @param {boolean} moveFocus */
async function show(moveFocus) {
  leaving.abort();
  leaving = new AbortController();
  const visit = new Visit(leaving.signal, () => notify(""));
  const view = VIEWS.find((each) => each.name === visit.view) ?? VIEWS[0];
  const main = h("main", { class: view.name, tabindex: -1 });
  document.documentElement.lang = language();
  document.title = view === VIEWS[0] ? "igolka" : `${t(view.title)} · igolka`;
  notify("");
  document.body.replaceChildren(
    header(view.name, () => show(false)),
    notice,
    main,
  );
  main.append(h("h1", {}, t(view.title)));
  try {
    main.append(await view.build(visit));
  } catch (error) {
    if (visit.signal.aborted) return;
    const cause = error instanceof Refusal ? error.message : t("damagedLink");
    const afresh = h("a", { href: visit.afresh() }, t("startAfresh"));
    main.append(h("p", { class: "refusal", role: "alert" }, cause), afresh);
  }
  if (moveFocus) main.focus({ preventScroll: true });
}

addEventListener("popstate", async () => {
  await show(true);
  scrollTo(0, 0);
});

// A request that a newer one has replaced is no fault, and a refusal is for the user to read.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) notify(event.reason.message);
  else if (event.reason?.name !== "AbortError") return notify(t("damagedLink"));
  event.preventDefault();
});

show(false);
