// Every view with an answer in it: on a desktop in English, and on a dark phone in Russian.
// With SCREENSHOTS=FOLDER, the pictures are saved to be looked at.

import { expect, expectAccessible, link, test } from "./fixtures.js";

const card = (name) => async (page) => {
  await page.goto("/");
  await page.locator(`.cards a:has(img[src*="/${name}/"])`).click();
};
const at = (view, state) => (page) => page.goto(link(view, state));
const game = ["c1-e1", "f8-d8", "a3-c3", "h6-f6"];

// How to get there, whether the main button is to be pressed, and what shows that all is drawn.
const VIEWS = {
  front: [(page) => page.goto("/"), false, ".cards"],
  chessboard: [at("chessboard", { with: ["b1"], holes: ["e5"], ask: "count" }), false, ".stepper"],
  ugolki: [at("ugolki", { after: game }), true, ".lines circle"],
  transfer: [card("bartenev-square"), true, ".stepper"],
  guarini: [card("guarini"), true, ".stepper"],
  fifteen: [card("eight-puzzle"), true, ".stepper"],
  sudoku: [at("sudoku", { showsCandidates: true, entries: { 0: 4 } }), true, ".hinted"],
  mines: [at("mines", { seed: 5, opened: [40] }), false, ".advised"],
  study: [card("one-two-one"), false, ".safe"],
  nim: [at("nim", {}), true, ".advised"],
  league: [at("league", {}), true, ".answer + .answer .headline, .range"],
  tour: [card("salesman"), false, ".headline"],
  graph: [card("map"), false, ".colour-3"],
  bridges: [card("koenigsberg"), false, ".chosen"],
  cipher: [
    at("cipher", { kind: "substitution", language: "en", pins: { T: "E" } }),
    true,
    ".headline",
  ],
  enigma: [card("barbarossa"), false, ".lit"],
  problems: [at("problems", {}), false, ".columns"],
  form: [card("lorry"), false, ".picture"],
};
const DEVICES = {
  desktop: {},
  phone: {
    viewport: { width: 375, height: 720 },
    locale: "ru-RU",
    colorScheme: "dark",
    hasTouch: true,
  },
};

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use(options);
    for (const [name, [reach, presses, sign]] of Object.entries(VIEWS)) {
      test(`${name} fits the screen and is accessible`, async ({ page }) => {
        await reach(page);
        if (presses) await page.locator(".primary").click();
        await expect(page.locator(sign).first()).toBeVisible();
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        await expect(page.locator("html")).toHaveAttribute(
          "lang",
          device === "phone" ? "ru" : "en",
        );
        expect(await page.evaluate(() => document.body.scrollWidth - innerWidth)).toBe(0);
        await expectAccessible(page);
        if (!process.env.SCREENSHOTS) return;
        await page.waitForLoadState("networkidle");
        const path = `${process.env.SCREENSHOTS}/${device}-${name}.png`;
        await page.screenshot({ path, fullPage: device === "phone" && name !== "front" });
      });
    }
  });
}
