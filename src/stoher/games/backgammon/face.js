// Backgammon. A play is entered man by man, along the stages that the server lists, and then confirmed.

import { sideBadge } from "../../kit/badge.js";
import { board, bottomSeat, hintArrow, ring, spots } from "../../kit/board.js";
import { die, tumble } from "../../kit/dice.js";
import { plainOffers } from "../../kit/offers.js";
import { all, fill, html, range, refill, set, svg } from "../../lib/dom.js";
import { put, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { BAR, BackgammonBoard, boardToFit, OFF, WIDTH } from "./board.js";

export { printedPart } from "./board.js";

/** @typedef {[origin: number, target: number, die: number, hits: boolean, next: number]} Step */
/** @typedef {{value: number, owner: number | null, offered: boolean}} Cube */
/**
 * @typedef {object} View
 * @property {number[][]} men By seat, then by point.
 * @property {number} mover
 * @property {number} thrower
 * @property {number[]} dice
 * @property {boolean} in_play
 * @property {number[][]} last_play
 * @property {Cube | null} cube
 * @property {number} match_to
 * @property {boolean} crawford
 * @property {{steps: Step[], action: string | null}[]} stages
 */

/** @param {number[][]} men @param {number} seat @param {number} origin @param {number} target */
function moveMan(men, seat, origin, target) {
  const hit = target !== OFF && men[1 - seat][BAR - target] === 1;
  men[seat][origin] -= 1;
  men[seat][target] += 1;
  if (hit) [men[1 - seat][BAR - target], men[1 - seat][BAR]] = [0, men[1 - seat][BAR] + 1];
  return hit;
}

/** Each man's way from one point to the next in a play such as "bar/22 13/10/8 6/off(2)". @param {string} play */
function legsOf(play) {
  return play.split(" ").flatMap((journey) => {
    const [way, times = "1"] = journey.split(/[()]/);
    const stops = way.split("/").map((name) => ({ bar: BAR, off: OFF })[name] ?? Number.parseInt(name, 10));
    return range(Number(times)).flatMap(() => stops.slice(1).map((target, leg) => [stops[leg], target]));
  });
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  /** @type {State<View>} */
  let state;
  let layout = new BackgammonBoard(1500, 0);
  /** The men as shown: the position, with the steps entered so far. @type {number[][]} */
  let men = [];
  /** By seat and point. @type {SVGGElement[][][]} */
  let stacks = [];
  /** @type {Step[]} */
  let entered = [];
  /** @type {number | undefined} */
  let chosen;
  let turns = 0;

  const [ground, under, pieces, over] = range(4).map(() => svg("g", { "aria-hidden": true }));
  const buttons = spots(46);
  const element = board(table, t("The board"), { tap, lift, cancel: () => choose(undefined) });
  fill(element, ground, under, pieces, over, buttons.element);
  const dice = html("div", { class: "thrown" });
  dice.addEventListener("click", () => state.actions.includes("roll") && table.play("roll"));
  // The style sheet keeps it on the side where the dice are not.
  const match = html("p", { class: "match" });
  const frame = html("div", { class: "frame" }, element, dice, match);
  const result = html("div", { class: "result paper", hidden: "" });
  root.append(frame, result);
  // A long reason makes the board smaller, and the hint must then be drawn again.
  let hinted = "";
  let room = [root.clientWidth, root.clientHeight];
  new ResizeObserver(() => {
    room = [root.clientWidth, root.clientHeight];
    if (state) paintWithHint(hinted);
  }).observe(root);

  const stage = () => (state.actions.length ? state.table.stages[entered.at(-1)?.[4] ?? 0] : undefined);
  /** @param {number} seat @param {number} point @param {number} more 1 for the place that the next man would take. */
  const topOf = (seat, point, more = 0) =>
    layout.place(seat, point, Math.max(0, men[seat][point] - 1 + more), men[seat][point] + more);

  /** Where one man can go, by one die or several: with the fewest hits on the way, and the smallest die. @param {number} origin */
  function routesFrom(origin) {
    const routes = (stage()?.steps ?? []).filter((step) => step[0] === origin).map((step) => [step]);
    for (const route of routes) {
      const [, target, , , next] = route[route.length - 1];
      for (const step of state.table.stages[next].steps)
        if (step[0] === target) routes.push([...route, step]);
    }
    /** @param {Step[]} route */
    const cost = (route) => 100 * route.length + 10 * route.filter((step) => step[3]).length + route[0][2];
    return new Map(
      routes
        .sort((one, other) => cost(other) - cost(one))
        .map((route) => [route[route.length - 1][1], route]),
    );
  }

  /** @param {string} play */
  function paintWithHint(play) {
    paint();
    if (!play) return;
    const { mover } = state.table;
    const arrows = legsOf(play).map(([origin, target]) => {
      const [from, to] = [topOf(mover, origin), topOf(mover, target, 1)];
      moveMan(men, mover, origin, target);
      return hintArrow(from, to, 24);
    });
    paint(mover); // The play is written in the mover's numbers, even if that is the other side.
    over.append(...arrows);
    hinted = play;
  }

  /** @param {number} [numberedFor] The seat whose numbers the points show. */
  function paint(numberedFor) {
    hinted = "";
    const view = state.table;
    const [width, height] = room.map((length) => length - 4);
    layout = boardToFit(width, height, bottomSeat(state, turns));
    const { width: wide, height: tall } = layout;
    const scale = Math.min(width / wide, height / tall);
    frame.style.cssText = `width: ${wide * scale}px; height: ${tall * scale}px; --case: ${WIDTH * scale}px; --die: ${(tall > 1600 ? 134 : 118) * scale}px`;
    set(element, { viewBox: `${-WIDTH / 2} ${-tall / 2} ${wide} ${tall}` });

    men = view.men.map((side) => [...side]);
    for (const [origin, target] of entered) moveMan(men, view.mover, origin, target);
    refill(
      ground,
      ...layout.drawing(numberedFor ?? (state.mine.includes(view.mover) ? view.mover : layout.bottom)),
      ...labels(view),
    );
    const points = view.match_to;
    refill(
      match,
      view.crawford ? t("To {points}, Crawford game", { points }) : t("Match to {points}", { points }),
    ).hidden = !points;
    drawMen();
    drawDice(
      view.in_play || state.over ? view.dice : [0, 0],
      view.in_play || state.over ? view.thrower : view.mover,
    );

    const open =
      chosen === undefined
        ? new Set(stage()?.steps.map(([origin]) => origin))
        : new Set(routesFrom(chosen).keys());
    const marks = [...open].map((point) =>
      chosen === undefined
        ? ring(topOf(view.mover, point), 50, "may-move")
        : ring(topOf(view.mover, point, 1), 30, "may-go"),
    );
    fill(under, ...view.last_play.map(([origin]) => ring(topOf(view.thrower, origin, 1), 40, "last-move")));
    const arrived = view.last_play.filter(([, target]) => target !== OFF && men[view.thrower][target]);
    fill(
      over,
      ...arrived.map(([, target]) => ring(topOf(view.thrower, target), 13, "arrived")),
      ...marks,
      chosen !== undefined && ring(topOf(view.mover, chosen), 52, "chosen-man"),
    );
    buttons.draw(range(BAR + 1).map((point) => spotOf(point, open.has(point))));
  }

  /** @param {number} point @param {boolean} playable */
  function spotOf(point, playable) {
    const { mover } = state.table;
    const name = { [OFF]: t("Borne off"), [BAR]: t("The bar") }[point] ?? t("Point {point}", { point });
    const counts = [mover, 1 - mover].map((seat) => [
      seat,
      men[seat][seat === mover || point % BAR === 0 ? point : BAR - point],
    ]);
    const here = counts.filter(([, count]) => count).map(([seat, count]) => `${state.names[seat]} ${count}`);
    return {
      key: String(point),
      at: layout.place(mover, point, 0, 1),
      label: `${name}: ${here.join(", ") || t("free")}`,
      playable,
    };
  }

  function drawMen() {
    const wanted = men.map((side, seat) =>
      side.map((count, point) =>
        range(count).map((index) => {
          const shape =
            point === OFF
              ? svg("rect", { class: seat ? "off dark" : "off", ...layout.offMan() })
              : svg("use", { href: seat ? "#man-dark" : "#man-light" });
          const number =
            point !== OFF &&
            count > 5 &&
            index === count - 1 &&
            svg("text", { class: seat ? "count dark" : "count" }, count);
          const man = svg("g", {}, shape, number);
          put(man, layout.place(seat, point, index, count));
          return man;
        }),
      ),
    );
    const drawn = all(":scope > g", SVGGElement, refill(pieces, ...wanted.flat(2)));
    stacks = men.map((side) => side.map((count) => drawn.splice(0, count)));
  }

  /** The pip counts and the cube. @param {View} view */
  function labels({ cube, mover }) {
    const pips = men.map((side, seat) => {
      const [[x, y], n] = [
        layout.pipCountAt(seat),
        side.reduce((sum, count, point) => sum + count * point, 0),
      ];
      return layout.isWide
        ? svg("text", { class: "pips bare", x, y }, n)
        : svg("text", { class: "pips", x, y }, t("Pips: {n}", { n }));
    });
    const caption = layout.isWide && svg("text", { class: "caption", x: layout.pipCountAt(0)[0] }, t("Pips"));
    const drawn =
      cube &&
      svg(
        "g",
        {
          class: cube.offered ? "cube pulse" : "cube",
          transform: `translate(${layout.cubeAt(cube.offered ? 1 - mover : cube.owner)})`,
        },
        svg("rect", { x: -42, y: -42, width: 84, height: 84, rx: 12 }),
        svg("text", {}, cube.offered ? 2 * cube.value : cube.value),
      );
    return [...pips, caption, drawn];
  }

  /** A double is shown as four dice, and each fades as it is used. @param {number[]} values @param {number} seat */
  function drawDice(values, seat) {
    const used = entered.map(([, , value]) => value);
    const shown = (values[0] && values[0] === values[1] ? [...values, ...values] : values).map((value) => {
      const spent = used.includes(value) && used.splice(used.indexOf(value), 1);
      return html("span", { class: spent ? "spent" : null }, die(value));
    });
    refill(set(dice, { class: `thrown ${seat === layout.bottom ? "right" : "left"}` }), ...shown);
    dice.classList.toggle("ready", state.actions.includes("roll"));
  }

  /** @param {number | undefined} point */
  function choose(point) {
    chosen = point;
    paint();
    if (stage()?.action) table.prompt(t("Confirm this play, or take it back."));
    else if (point === undefined) table.prompt();
    else if (routesFrom(point).size) table.prompt(t("Choose where it goes."));
    else table.prompt(t("That piece cannot move now. Tap where you wanted it, to see why."));
    table.reoffer();
  }

  /** An illegal step is sent with those before it, so that the player is told what is wrong. @param {number} origin @param {number} target @param {Point} [droppedAt] */
  function goTo(origin, target, droppedAt) {
    const { mover } = state.table;
    const route = routesFrom(origin).get(target);
    if (!route) {
      chosen = undefined;
      return table.play([...entered, [origin, target]].map(([from, to]) => `${from}/${to}`).join(" "));
    }
    const from = droppedAt ?? topOf(mover, origin);
    entered.push(...route);
    choose(undefined);
    sound("place");
    const man = stacks[mover][target].at(-1);
    if (!man) return;
    put(man, from);
    slide(man, topOf(mover, target), 180);
  }

  /** Why no man can be taken from this point. @param {number} point */
  function whyNoMan(point) {
    if (state.actions.includes("roll")) return t("Throw the dice first.");
    if (!stage()) return t("Answer the double first.");
    if (!stage()?.steps.length) return t("No move is left. Confirm this play, or take it back.");
    return point !== OFF && men[state.table.mover][point] ? undefined : t("You have no man there.");
  }

  /** @param {Point} touch */
  function tap(touch) {
    const point = layout.pointAt(state.table.mover, touch);
    const reason = whyNoMan(point);
    if (chosen === point) choose(undefined);
    else if (chosen === undefined) reason ? table.prompt(reason, "refusal") : choose(point);
    else if (routesFrom(chosen).has(point) || !routesFrom(point).size) goTo(chosen, point);
    else {
      // The player may have meant an illegal move, or to choose this man instead. The prompt covers both.
      choose(point);
      table.prompt(t("That man cannot get here with these dice. This one is chosen instead."));
    }
  }

  /** @param {Point} touch @returns {Drag | undefined} */
  function lift(touch) {
    const { mover } = state.table;
    const origin = layout.pointAt(mover, touch);
    const reason = whyNoMan(origin);
    if (reason) return void table.prompt(reason, "refusal");
    choose(origin);
    const man = pieces.appendChild(stacks[mover][origin][men[mover][origin] - 1]);
    return {
      move: (to) => put(man, to),
      drop: (end) =>
        layout.pointAt(mover, end) === origin ? paint() : goTo(origin, layout.pointAt(mover, end), end),
    };
  }

  function takeBack() {
    if (!entered.pop()) return false;
    choose(undefined);
    return true;
  }

  /** @param {number} seat @param {number[][]} steps */
  async function actOutPlay(seat, steps) {
    for (const [origin, target] of steps) {
      const man = pieces.appendChild(stacks[seat][origin][men[seat][origin] - 1]);
      const [blot] = stacks[1 - seat][BAR - target];
      const landing = topOf(seat, target, 1);
      const hit = moveMan(men, seat, origin, target);
      await slide(man, landing, 480, 40);
      sound(hit ? "loss" : "place");
      if (hit) await slide(blot, topOf(1 - seat, BAR), 420);
      drawMen();
    }
  }

  return {
    linger: { throw: 200, stuck: 1900, double: 500, take: 700, drop: 900, "game-won": 3000 },
    takeBack,

    turn() {
      turns += 1;
      paint();
    },

    badge: (seat) => sideBadge(seat === 1),

    /** @param {State<View>} next */
    draw(next) {
      if (next !== state) entered = [];
      [state, chosen, result.hidden] = [next, undefined, true];
      paint();
    },

    anticipate(action) {
      // As at a real board, picking up the dice ends the turn.
      if (action === stage()?.action) fill(dice);
      return undefined;
    },

    async act(event) {
      if (event.faces) {
        const thrown = [die(0), die(0)];
        fill(set(dice, { class: `thrown ${event.player === layout.bottom ? "right" : "left"}` }), ...thrown);
        await tumble(thrown, event.faces);
      } else if (event.kind === "game-won" && state.table.match_to) {
        const rows = state.names.flatMap((name, seat) => [
          html("dt", {}, name),
          html("dd", {}, event.score[seat]),
        ]);
        fill(result, html("p", {}, event.text), html("dl", {}, ...rows)).hidden = false;
      } else if (event.kind === "play" && !stage()?.action) {
        fill(over);
        await actOutPlay(event.player, event.steps);
      }
    },

    offers() {
      const action = stage()?.action;
      const back = {
        action: "take-back",
        label: t("Put the man back"),
        quiet: true,
        run: () => table.listening() && takeBack(),
      };
      if (action) return [{ action, label: t("Confirm"), picture: "tick" }, back];
      if (!stage()) return plainOffers(state);
      return [
        { action: "", label: t("Confirm"), picture: "tick", why: t("Play the whole throw first.") },
        entered.length ? back : table.turnOffer,
      ];
    },

    hint(action) {
      entered = [];
      choose(undefined);
      paintWithHint(action);
    },
  };
}
