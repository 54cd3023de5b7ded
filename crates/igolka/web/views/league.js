// A league table: the places in which each team can still finish.

import { classes, fill, h, styled } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { AnswerPanel } from "../parts/answer.js";
import * as ui from "../parts/controls.js";
import { fileBox } from "../parts/files.js";

/** @import { Json, Posed } from "../lib/api.js" */

const DEFAULTS = {
  /** @type {Json} */
  season: {
    points: "3,1,0",
    teams: Object.entries({ Ash: 13, Elm: 12, Oak: 10, Yew: 8, Fir: 5, Box: 3 }).map(
      ([name, points]) => ({ name, points }),
    ),
    fixtures: ["Ash Elm", "Oak Yew", "Fir Box", "Elm Oak", "Yew Fir", "Box Ash"].map((match) => {
      const [home, away] = match.split(" ");
      return { home, away };
    }),
  },
  /** A team and a place that it is to reach. @type {{ team: string, place: number } | null} */
  ask: null,
};

/** @param {Posed} posed */
export function stateFor({ problem, question: { team, place, ...season } }) {
  return problem.startsWith("league.") && { season, ask: team ? { team, place } : null };
}

/** @param {import("../lib/address.js").Visit} visit */
export function build(visit) {
  const state = visit.open(DEFAULTS);
  const [panel, verdict] = [new AnswerPanel(visit), new AnswerPanel(visit)];
  verdict.element.ariaLabel = t("canItFinish");
  const body = h("tbody");
  const asking = ui.row();
  const fixtures = h("p", { class: "help" });
  /** @type {Map<string, HTMLElement>} */
  let ranges = new Map();

  /** @param {Json} team */
  function line(team) {
    const points = h("input", { type: "number", value: team.points });
    points.ariaLabel = t("pointsOf", { team: team.name });
    points.addEventListener("change", () => {
      team.points = Math.round(points.valueAsNumber) || 0;
      visit.save(state);
      solve();
    });
    const name = h("th", { scope: "row" }, team.name);
    return h("tr", {}, name, h("td", {}, points), ranges.get(team.name));
  }

  /** @param {Json} answer */
  function drawRanges({ teams = {} }) {
    for (const [name, cell] of ranges) {
      const { best, worst } = Object.hasOwn(teams, name) ? teams[name] : { best: 0, worst: 0 };
      const bar = h("span", { class: classes({ range: true, title: best === 1 }) });
      styled(bar, { best, worst, places: ranges.size });
      const figures = h("span", {}, best === worst ? best : `${best}–${worst}`);
      fill(cell, best && worst ? h("div", { class: "places" }, figures, h("div", {}, bar)) : "?");
    }
  }

  function solve() {
    const { top: _, bottom: __, ...season } = state.season;
    panel.ask({ problem: "league.table", question: state.season }, drawRanges);
    if (state.ask) verdict.ask({ problem: "league.can", question: { ...season, ...state.ask } });
    else verdict.clear();
  }

  function show() {
    /** @type {Json[]} */
    const teams = [...state.season.teams].sort((one, other) => other.points - one.points);
    ranges = new Map(teams.map(({ name }) => [name, h("td")]));
    fill(body, teams.map(line));
    /** @type {string[]} */
    const matches = state.season.fixtures.map(
      (/** @type {Json} */ it) => `${it.home} – ${it.away}`,
    );
    fixtures.textContent = matches.join("; ");
    const wish = { team: teams[0].name, place: 1, ...state.ask };
    const names = teams.map(({ name }) => /** @type {[string, string]} */ ([name, name]));
    fill(
      asking,
      ui.select(t("team"), names, wish.team, (team) => Object.assign(wish, { team })),
      ui.number(t("place"), wish.place, [1, teams.length], (place) =>
        Object.assign(wish, { place }),
      ),
      ui.primary(t("canItFinish"), () => {
        visit.save(Object.assign(state, { ask: { ...wish } }));
        solve();
      }),
    );
    solve();
  }

  const load = (/** @type {Posed} */ { question }) => {
    visit.save(Object.assign(state, { season: question, ask: null }), { keepOld: true });
    show();
  };
  show();
  const headings = [t("team"), t("points"), t("canFinishIn")].map((each) => h("th", {}, each));
  const table = h("table", { class: "standings" }, h("thead", {}, h("tr", {}, headings)), body);
  return ui.stage(
    [
      fileBox(visit, "league.table", t("dropLeague"), load),
      table,
      ui.folded(t("toPlay"), fixtures),
    ],
    [asking, verdict.element, panel.element],
  );
}
