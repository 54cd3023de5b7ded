import { addressOf } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/store.js";
import { language, switchLanguage, t } from "../lib/words.js";
import { VIEWS } from "../views/list.js";
import { button } from "./controls.js";

const root = document.documentElement;
root.dataset.theme = recall("theme") ?? "";

function switchTheme() {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : prefersDark;
  root.dataset.theme = isDark ? "light" : "dark";
  remember("theme", root.dataset.theme);
}

/**
 * @param {string} current The name of the view that is shown.
 * @param {() => Promise<void>} redraw
 */
export function header(current, redraw) {
  const links = VIEWS.filter((view) => view.tab).map(({ name, tab, title }) =>
    h("a", { href: addressOf(name), "aria-current": name === current && "page" }, t(tab ?? title)),
  );
  const translate = async () => {
    switchLanguage();
    await redraw();
    document.getElementById("language")?.focus();
  };
  requestAnimationFrame(() => {
    const link = links.find((each) => each.ariaCurrent);
    link?.parentElement?.scrollTo(link.offsetLeft - innerWidth / 3, 0);
  });
  return h(
    "header",
    {},
    button(t("skip"), () => document.querySelector("main")?.focus(), { class: "skip" }),
    h("a", { class: "brand", href: "#/" }, h("img", { src: "/icon.svg", alt: "" }), "igolka"),
    h("nav", { "aria-label": t("sections") }, links),
    button(t("otherLanguage"), translate, {
      id: "language",
      lang: language() === "en" ? "ru" : "en",
    }),
    button("◐", switchTheme, { "aria-label": t("theme"), title: t("theme") }),
  );
}
