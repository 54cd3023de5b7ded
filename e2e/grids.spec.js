import { button, cell, expect, field, headline, link, status, test } from "./fixtures.js";

function paste(page, text) {
  return page.locator(".drop").evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

test("a sudoku is pasted, typed in, corrected and finished by hints", async ({ page }) => {
  await page.goto("/#/sudoku");
  await paste(page, ".4..\r\n....\r\n..2.\r\n.31.\r\n");
  await expect(status(page)).toHaveText("Empty cells: 12.");
  await cell(page, "r1c1").press("4");
  await expect(status(page)).toHaveText("A digit is repeated.");
  await cell(page, "r1c1").press("3");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Wrong digits: 1.");
  await button(page, "1").click();
  await page.reload();
  await expect(cell(page, "r1c1")).toHaveText("1");
  await button(page, "Hint").click();
  await expect(headline(page)).toContainText("Hidden single");
  for (let empty = 10; empty >= 0; empty--) {
    await button(page, "Apply it and go on").click();
    await expect(status(page)).toHaveText(empty ? `Empty cells: ${empty}.` : "Solved!");
  }
});

test("a hint that removes a candidate leads on to another", async ({ page }) => {
  const grid = "400000938032094100095300240370609004529001673604703090957008300003900400240030709";
  await page.goto(
    link("sudoku", { puzzle: { grid: grid.replaceAll("0", "."), size: 9 }, ask: "hint" }),
  );
  await expect(page.locator(".removed").first()).toBeVisible();
  const first = await headline(page).textContent();
  await button(page, "Apply it and go on").click();
  await expect(headline(page)).not.toHaveText(first);
});

test("clues are entered, and a new sudoku is made and solved", async ({ page }) => {
  await page.goto("/#/sudoku");
  await button(page, "Empty grid").click();
  await expect(status(page)).toHaveText("Empty cells: 81.");
  await field(page, "Enter clues").check();
  await cell(page, "r5c5").press("7");
  await expect(cell(page, "r5c5")).toHaveClass(/clue/);
  await button(page, "New puzzle").click();
  await expect(status(page)).toHaveText(/Empty cells: [45]\d\./);
  await button(page, "Solve").click();
  await expect(page.getByRole("button", { name: /, empty$/ })).toHaveCount(0);
});

test("minesweeper is won by following the odds, and lost by defying them", async ({ page }) => {
  await page.goto(link("mines", { seed: 5 }));
  await cell(page, "r5c5").click();
  const mine = page.getByRole("button", { name: /closed, 100%/ }).first();
  await mine.click({ button: "right" });
  await expect(status(page)).toHaveText("Mines left: 9.");
  await mine.click();
  await expect(status(page)).toHaveText("That was a mine.");
  await button(page, "Undo").click();
  await page.reload();
  const [advised, won] = [page.locator(".advised"), page.getByText("You win!")];
  for (await advised.waitFor(); !(await won.isVisible()); await advised.or(won).waitFor()) {
    const open = await page.locator(".open").count();
    await advised.click();
    await page.locator(".open").nth(open).waitFor();
  }
  await expect(page.locator(".open")).toHaveCount(71);
});

test("a minesweeper position is pasted and changed", async ({ page }) => {
  await page.goto("/#/mines");
  await paste(page, "???\n?1?\n???");
  await expect(cell(page, "r2c2")).toHaveText("1");
  await field(page, "Mines (0 if unknown)").fill("2");
  await cell(page, "r2c2").press("2");
  await expect(cell(page, "r1c1")).toHaveAccessibleName("r1c1, closed, 25%");
});

test("Nim is won by its hints, and Marienbad's is lost", async ({ page }) => {
  const playOut = async (choose) => {
    for (;;) {
      await expect(status(page)).toHaveText(/Your move|win/);
      if ((await status(page).textContent()).includes("win")) return;
      await choose();
    }
  };
  await page.goto("/#/nim");
  await playOut(async () => {
    await button(page, "Hint").click();
    await page.locator(".advised").first().click();
  });
  await expect(status(page)).toHaveText("You win!");
  await page.goto(link("nim", { heaps: [1, 3, 5, 7], misere: true }));
  await expect(status(page)).toHaveText("Your move.");
  await playOut(() => page.locator("button.match").last().click());
  await expect(status(page)).toHaveText("igolka wins.");
});
