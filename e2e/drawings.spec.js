import { button, drop, expect, field, headline, status, test } from "./fixtures.js";

const MARKUP = "<img src=x onerror=alert(1)>";

async function press(page, ...points) {
  const { width } = await page.locator(".sheet").boundingBox();
  for (const point of points) {
    const [x, y] = point.map((coordinate) => (coordinate * width) / 800);
    await page.locator(".sheet").click({ position: { x, y } });
  }
}

test("a league comes from a dropped file, and its names stay text", async ({ page }) => {
  await page.goto("/#/league");
  const lines = ["Team;Points", `${MARKUP};10`, "Elm;10", "Oak;10", "", "Elm;Oak"];
  await drop(page, "league.csv", `\ufeff${lines.join("\r\n")}`);
  const line = page.locator(".standings tr", { hasText: MARKUP });
  await expect(line).toContainText("2–3");
  await button(page, "Can it get there?").click();
  await expect(headline(page).first()).toContainText(`No: ${MARKUP}`);
  await line.getByRole("spinbutton").fill("14");
  await page.keyboard.press("Enter");
  await expect(headline(page).first()).toContainText("Yes");
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a tour follows points that are clicked, typed and dropped", async ({ page }) => {
  await page.goto("/#/tour");
  await press(page, [100, 100], [700, 500], [700, 100], [100, 500]);
  await expect(headline(page)).toContainText(/(1,?99\d|2,?00\d)/);
  await press(page, [700, 100]);
  await expect(status(page)).toHaveText("Points: 3.");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Points: 4.");
  await drop(page, "places.csv", `name,x,y\n${MARKUP},0,0\nB,3,0\nC,3,4\n`);
  await expect(headline(page)).toContainText("12");
  await expect(page.locator(".sheet text").first()).toHaveText(MARKUP);
});

test("a graph is drawn, coloured, walked and cut", async ({ page }) => {
  await page.goto("/#/graph");
  const [a, b, c] = [
    [200, 150],
    [600, 150],
    [400, 450],
  ];
  await press(page, a, b, c, a, b, b, c, c, a);
  await expect(status(page)).toHaveText("Vertices: 3. Edges: 3.");
  await button(page, "Fewest colours").click();
  await expect(page.locator(".colour-2")).toHaveCount(1);
  await button(page, "Draw in one stroke").click();
  await expect(page.locator(".way")).toHaveCount(3);
  await button(page, "Largest clique").click();
  await expect(page.locator(".chosen")).toHaveCount(3);
  await page.getByRole("radio", { name: "Erase" }).check();
  await press(page, a);
  await expect(page.locator(".chosen")).toHaveCount(2);
  await page.goBack();
  await expect(page.locator(".chosen")).toHaveCount(3);
});

test("a cryptogram is counted, pinned and cracked", async ({ page }) => {
  await page.goto("/#/cipher");
  await expect(page.locator(".frequencies b").first()).toHaveText("T");
  await page.locator(".frequencies input").first().fill("e");
  await expect(page.locator(".pinned").first()).toHaveText("E");
  await button(page, "Crack it").click();
  await expect(page.locator(".answer")).toContainText("A SECRET WRITTEN IN A SIMPLE CIPHER");
  await expect(page.locator(".answer code")).toContainText("--pin T=E");
  await button(page, "Unpin all").click();
  await field(page, "Cryptogram").fill("ААБ");
  await expect(page.locator(".frequencies b")).toHaveText(["А", "Б"]);
});

test("the Enigma's rotors turn, its lamps light, and it reads its own output", async ({ page }) => {
  await page.goto("/#/enigma");
  for (const letter of "AAAAA") await button(page, letter).click();
  await expect(page.locator(".tape")).toHaveText("BDZGO");
  await expect(page.locator(".lit")).toHaveText("O");
  await expect(page.locator(".drum").last()).toHaveAccessibleName("Rotor 3 shows F");
  await button(page, "Type the output back").click();
  await expect(page.locator(".tape")).toHaveText("AAAAA");
  await field(page, "Reflector").selectOption("B-thin");
  await expect(page.locator(".drum")).toHaveCount(4);
  await expect(page.locator(".answer code")).toContainText("Beta");
  await expect(page.locator(".tape")).toHaveText("AAAAA");
  await button(page, "Turn rotor 4 on").click();
  await expect(page.locator(".tape")).not.toHaveText("AAAAA");
});
