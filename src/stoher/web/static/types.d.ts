// What a game's face and the table promise each other. The application's own types are in application.d.ts.

/** With the shape of one game's own position. */
// biome-ignore lint/suspicious/noExplicitAny: each face names the shape of its own view.
type State<View = any> = Omit<App.State, "table"> & { table: View };
type GameEvent = App.Event;
type Hint = App.Hint;
type SetUp = App.CreateTableArguments & { game: string };

type Method = keyof App.Arguments;
type TableArguments<M extends Method> = Omit<App.Arguments[M], "table_id">;
/** The methods that answer with the new state. */
type Change = { [M in Method]: App.Results[M] extends App.State ? M : never }[Method];
/** Sends a change and shows its state. It resolves to the error, once that has been explained, if there is one. */
type Send = <M extends Change>(method: M, args: TableArguments<M>) => Promise<unknown>;
type CloseReason = "deleted" | "damaged" | "lost";

/** A button under the player's thumb. */
interface Offer {
  label: string;
  /** The action that it plays, or a name for what `run` does. */
  action: string;
  run?(): void;
  /** The name of its icon. By default, the action's first word decides. */
  picture?: string;
  /** With no action it is greyed, and says this when it is touched. */
  why?: string;
  /** Never drawn as the main button. */
  quiet?: boolean;
}

/** What a face may ask of the table. */
interface Table {
  /**
   * Play an action. If it is illegal, the table shows the reason and draws the face again.
   * Resolves once the state that it led to is on show, or it has been refused.
   */
  play(action: string): Promise<void>;
  /** Whether a person at this screen may act at this moment. */
  listening(): boolean;
  /** While it is not listening: what takes the touches instead, where premoves are on. */
  earlyHand?(): Hand | undefined;
  /** Replace the prompt, part of the way through a move. With no text, bring it back. */
  prompt(text?: string, tone?: "refusal" | "hint", heading?: string): void;
  /** Say that what was touched cannot be chosen, and what can. */
  notNow(): void;
  /** Ask the face for its offers again. */
  reoffer(): void;
  /** Buttons for turning the board and for offering a draw. */
  turnOffer: Offer;
  drawOffer: Offer;
  /** A player's place in the list of players, for things to fly to. */
  seat(seat: number): Element;
}

/** How the analysis board's editor draws a game. Its `analysis_script` exports `editorLook`, which makes one. */
interface EditorLook {
  /** Half the board's width and height. It is centred on 0,0, and a piece is about 100 across. */
  half: Point;
  places: Record<string, Point>;
  ground(fields: App.Setup["fields"]): SVGElement[];
  piece(letter: string): SVGElement;
  /** Where one of several pieces on a place lies. */
  stacked?(place: string, index: number, count: number): Point;
  /** By default it is the nearest. `letter` is of the piece that is going there. */
  placeAt?(point: Point, letter?: string): string | undefined;
  /** For a screen reader. By default it is the place's name. */
  label?(place: string, fields: App.Setup["fields"]): string;
}

/** How one game looks. It holds no rules: it draws views, and turns touches into actions. */
interface Face {
  draw(state: State): void;
  /** Begin to show a legal action while it is on its way to the server. `act` and `draw` wait for it. */
  anticipate?(action: string): Promise<unknown> | undefined;
  /** Act out one event on the way to the next state. */
  act?(event: GameEvent, next: State): Promise<void>;
  /** Milliseconds to leave an event of each kind on show. */
  linger?: Record<string, number>;
  /** By default, the actions of one word. The first is the main one. */
  offers?(state: State): Offer[];
  hint?(action: string, hint: Hint): void;
  /** Take over the Hint button. `fetchHint` gives null if the table has moved on meanwhile. */
  help?(fetchHint: () => Promise<Hint | null>): void | Promise<void>;
  /** Undo a part of a move that has not been sent yet. Returns whether there was one. */
  takeBack?(): boolean;
  /** The drawing of the dice, in a game that has its own. */
  diceStyle?(state: State): string | undefined;
  /** Show the board from the next seat. */
  turn?(): void;
  /** By default, the seat's colour and symbol. */
  badge?(seat: number, state: State): SVGElement;
  /** In a `NotatedGame`, it lets a move be chosen ahead of the turn. */
  premoving?: Premoving;
}

/** What is done with the gestures on a board, in its own coordinates. */
interface Hand {
  tap(point: Point): void;
  lift(point: Point): Drag | undefined;
  cancel(): void;
}

interface Drag {
  move(point: Point): void;
  drop(point: Point): void;
}

/** What premoves need of a board. A path is the names of the places that were touched. */
interface Premoving {
  element: SVGElement;
  placeAt(point: Point): string | undefined;
  /** The own piece at this point: where its path begins, unless it is off the board, and a new picture of it. */
  pick(point: Point, state: State): { path: string[]; figure: SVGElement } | undefined;
  /** Whether a touch here is a whole move, which brings a piece onto the board. */
  takesANewPiece?(name: string, state: State): boolean;
  mark(path: string[]): void;
  /** The legal actions that the path may mean. */
  actionsFor(path: string[], state: State): string[];
  /** Go on as if the path had been touched in the turn that is on show. */
  takeOver(path: string[]): void;
}

type Point = [x: number, y: number];
