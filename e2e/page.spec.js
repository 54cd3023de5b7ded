// What all views share: the front page, addresses, languages, answers and long searches.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  button,
  expect,
  field,
  headline,
  link,
  PROGRAM,
  square,
  startServer,
  status,
  test,
} from "./fixtures.js";

const HOPELESS = link("form", {
  problem: "board.dominate",
  question: { piece: "queen", size: [24, 24] },
  ask: true,
});

test("every card of the front page has a picture", async ({ page }) => {
  await page.goto("/");
  await expect(page.locator(".cards a")).toHaveCount(24);
  for (const picture of await page.locator(".cards img").all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  }
});

test("Back and Forward return to the questions that were asked", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("heading", { name: "Eight queens" }).click();
  await expect(page.locator(".caption")).toHaveText("Solution 1 of 92");
  await field(page, "Piece").first().selectOption("bishop");
  await button(page, "How many").click();
  await expect(page.locator(".caption")).toHaveText("Solution 1 of 256");
  await page.goBack();
  await expect(page.locator(".caption")).toHaveText("Solution 1 of 92");
  await page.goBack();
  await expect(page.locator(".cards")).toBeVisible();
  await page.goForward();
  await expect(page.locator(".caption")).toHaveText("Solution 1 of 92");
});

test("the language and the theme change, and are kept", async ({ page }) => {
  await page.goto(link("chessboard", { with: ["a1"], ask: "finish" }));
  await button(page, "Русский").click();
  await expect(headline(page)).toContainText("8 ферзей");
  await button(page, "Светлая или тёмная тема").click();
  await page.reload();
  await expect(page.locator("h1")).toHaveText("Доска");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("an answer is saved as SVG, PNG and JSON, and its command repeats it", async ({ page }) => {
  await page.goto(
    link("chessboard", { piece: "knight", size: [5, 4], holes: ["c2"], ask: "count" }),
  );
  await expect(page.locator(".evidence li").first()).toContainText("replayed by the rules");
  const saved = {};
  for (const format of ["SVG", "PNG", "JSON"]) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, format).click()]);
    saved[format] = await file.path();
  }
  expect(readFileSync(saved.SVG, "utf8")).toContain("<svg");
  expect(readFileSync(saved.PNG, "latin1").slice(1, 4)).toBe("PNG");
  execFileSync(PROGRAM, ["verify", saved.JSON]);
  const command = await page.locator(".answer code").textContent();
  const env = { ...process.env, PATH: `${dirname(resolve(PROGRAM))}:${process.env.PATH}` };
  const { question, value, count } = JSON.parse(
    execFileSync("sh", ["-c", `${command} --json`], { env }),
  );
  expect(JSON.parse(readFileSync(saved.JSON, "utf8"))).toMatchObject({ question, value, count });
});

test("a long search shows its progress, and Stop gives the best so far", async ({ page }) => {
  await page.goto(HOPELESS);
  await expect(page.locator(".progress")).toContainText(/best.*\d/);
  await button(page, "Stop").click();
  await expect(page.locator(".verdict")).toHaveText("Best found, not proved");
  await expect(page.locator(".picture")).toBeVisible();
});

test("closing the tab ends its search", async ({ context }) => {
  const server = await startServer("--solves", "1");
  const [first, second] = [await context.newPage(), await context.newPage()];
  const outlastsItsTrial = /\b([6-9]|\d\d) s/;
  try {
    await first.goto(server.address + HOPELESS.slice(1));
    await expect(first.locator(".progress")).toContainText(outlastsItsTrial);
    await second.goto(server.address + HOPELESS.slice(1));
    await expect(second.locator(".refusal")).toContainText("long search");
    await first.close();
    await second.reload();
    await expect(second.locator(".progress")).toContainText(outlastsItsTrial);
  } finally {
    await server.stop();
  }
});

test("a board is played by keyboard alone", async ({ page }) => {
  await page.goto(link("chessboard", {}));
  await square(page, "a8").waitFor();
  for (const key of ["Tab", "Enter", "Tab", "ArrowRight", "ArrowDown", "Space"]) {
    await page.keyboard.press(key);
  }
  await expect(square(page, "b7")).toHaveAccessibleName("b7, Queen (black)");
  await expect(square(page, "b7")).toBeFocused();
});

test.describe(() => {
  test.use({ expectsRefusals: true });

  test("a damaged link says so and offers a way out", async ({ page }) => {
    const links = [
      "/#/chessboard/%7Bnot",
      link("chessboard", { size: [900, 900] }),
      link("ugolki", { after: ["a1-h8"] }),
      link("nim", { heaps: [1e9] }),
      link("form", { problem: "no.such" }),
      link("graph", { vertices: 5 }),
    ];
    for (const address of links) {
      await page.goto(address);
      await expect(page.locator(".refusal")).toBeVisible();
      await page.getByRole("link", { name: "Start afresh" }).click();
      await expect(page.locator(".stage")).toBeVisible();
    }
  });
});

// These were written by a released page. They must never be changed, only added to.
test("links and saved games of format 1 open", async ({ page }) => {
  const rules = { size: [4, 4], house: ["a1", "b1"], directions: "orthogonal", leave_by: 40 };
  const saved = {
    chessboard: [
      { goal: "dominate", piece: "king", size: [3, 3], with: ["b2"] },
      "Unguarded squares: 0",
    ],
    ugolki: [{ rules, after: ["a1-c1"], level: 0, side: "white", seed: 1 }, "Black to move"],
    puzzles: [{ kind: "swap", after: ["a1-b3"] }, "Moves: 1"],
    sudoku: [
      { puzzle: { grid: ".4........2..31.", size: 4 }, entries: { 0: 1 } },
      "Empty cells: 11",
    ],
    mines: [
      { level: { columns: 3, rows: 1, mines: 1 }, seed: 7, opened: [0], flags: [] },
      "You win",
    ],
    nim: [{ heaps: [2], misere: false, engineBegins: false, moves: [[0, 0]] }, "You win"],
  };
  await page.goto("/#/problems");
  for (const [view, [state, words]] of Object.entries(saved)) {
    await page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [`igolka.1.${view}`, JSON.stringify(state)],
    );
    await page.goto(`/#/${view}`);
    await expect(status(page)).toContainText(words);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await expect(status(page)).toContainText(words);
  }
});
