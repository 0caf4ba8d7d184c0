// A game's lab, as `stoher/lab/data.py` writes it.

declare namespace Lab {
  interface Bar {
    label: string | number;
    mood: "good" | "bad" | "plain";
    /** Of one throw: the ways, and all the throws. Of many: in its lowest terms, unless it is too long. */
    fraction?: [number, number];
    /** In place of a fraction that is too long. */
    chance?: number;
    /** Of one throw: a 1 for each sorted throw that counts, and a 0 for each other. */
    hands?: string;
    /** Of many throws: the least total that counts. */
    least?: number;
  }

  interface State {
    dice: number;
    /** For each sorted throw: what it adds to the total, and the next state. */
    steps: [number, number | null][];
  }

  /** It has `dice` if it is about one throw, and otherwise `states`. */
  interface Question {
    title: string;
    asks: string;
    lesson: string;
    bars: Bar[];
    dice?: number;
    states?: State[];
  }

  interface Trial {
    asks: string;
    lesson: string;
    is_a_chance: boolean;
    best: number;
    first: number;
    places: { number: number; rule: string; result: number; margin?: number }[];
  }

  interface Figures {
    name: string;
    questions: Question[];
    trials: Trial[];
  }

  /** How often each bar has come up, in so many tries. */
  interface Tally {
    tries: number;
    counts: number[];
  }
}
