// Made by `python -m tools.page_types` from src/stoher/app. Do not edit it.

declare namespace App {
  export interface Transport {
    arguments: Arguments;
    results: Results;
    pushed: State | Presence;
  }
  export interface Arguments {
    play: PlayArguments;
    create_table: CreateTableArguments;
    get_state: GetStateArguments;
    delete_table: DeleteTableArguments;
    undo: UndoArguments;
    offer_draw: OfferDrawArguments;
    concede: ConcedeArguments;
    answer: AnswerArguments;
    resign: ResignArguments;
    pause: PauseArguments;
    rematch: RematchArguments;
    decline_rematch: DeclineRematchArguments;
    get_hint: GetHintArguments;
    preview: PreviewArguments;
    get_readiness: GetReadinessArguments;
    get_puzzle_answers: GetPuzzleAnswersArguments;
    get_daily_puzzle: GetDailyPuzzleArguments;
    get_perfect_play: GetPerfectPlayArguments;
    review: ReviewArguments;
    invite: InviteArguments;
    move_seat: MoveSeatArguments;
    find_table: FindTableArguments;
    join: JoinArguments;
    rename: RenameArguments;
    give_seat: GiveSeatArguments;
    stand_in: StandInArguments;
    free_seat: FreeSeatArguments;
    allow_hints: AllowHintsArguments;
    allow_help: AllowHelpArguments;
    list_games: ListGamesArguments;
    open_game: OpenGameArguments;
    import_game: ImportGameArguments;
    get_record: GetRecordArguments;
    begin_analysis: BeginAnalysisArguments;
    analyse_game: AnalyseGameArguments;
    analyse_table: AnalyseTableArguments;
    check_setup: CheckSetupArguments;
    try_moves: TryMovesArguments;
    find_lines: FindLinesArguments;
    relay_lines: RelayLinesArguments;
    find_mistakes: FindMistakesArguments;
    judge_move: JudgeMoveArguments;
    save_analysis: SaveAnalysisArguments;
    get_overview: GetOverviewArguments;
    add_person: AddPersonArguments;
    change_person: ChangePersonArguments;
    mark_small_child: MarkSmallChildArguments;
    join_people: JoinPeopleArguments;
    claim_games: ClaimGamesArguments;
    give_head_start: GiveHeadStartArguments;
    remove_person: RemovePersonArguments;
    save_rules: SaveRulesArguments;
    remove_rules: RemoveRulesArguments;
    resume_game: ResumeGameArguments;
    find_seats: FindSeatsArguments;
    find_small_children: FindSmallChildrenArguments;
    put_away: PutAwayArguments;
    get_achievements: GetAchievementsArguments;
    list_history: ListHistoryArguments;
    get_statistics: GetStatisticsArguments;
    get_days: GetDaysArguments;
    note_answer: NoteAnswerArguments;
    begin_pad: BeginPadArguments;
    get_pad: GetPadArguments;
    write_on_pad: WriteOnPadArguments;
    finish_pad: FinishPadArguments;
    delete_pad: DeletePadArguments;
    begin_evening: BeginEveningArguments;
    change_programme: ChangeProgrammeArguments;
    end_evening: EndEveningArguments;
    play_evening: PlayEveningArguments;
    save_household: SaveHouseholdArguments;
    merge_household: MergeHouseholdArguments;
    take_over: TakeOverArguments;
    list_devices: ListDevicesArguments;
    remove_device: RemoveDeviceArguments;
    invite_device: InviteDeviceArguments;
    find_household: FindHouseholdArguments;
    join_household: JoinHouseholdArguments;
  }
  export interface PlayArguments {
    table_id: string;
    seq: number;
    action: string;
    dice?: number[] | null;
    thought?: number | null;
  }
  export interface CreateTableArguments {
    game: string | number;
    seats?: string[] | null;
    options?: {
      [k: string]: any;
    } | null;
    names?: (string | null)[] | null;
    real_dice?: boolean;
    hints?: boolean;
    seed?: number | null;
    preset?: string | null;
    unaided?: number[];
    clock?: TimeControl | null;
  }
  export interface TimeControl {
    /**
     * One time for all, or one for each seat.
     */
    seconds: number | number[];
    /**
     * Added after each turn.
     */
    increment?: number;
    /**
     * Each turn's first seconds, which cost nothing.
     */
    delay?: number;
  }
  export interface GetStateArguments {
    table_id: string;
    seq?: number | null;
    plies?: number | null;
  }
  export interface DeleteTableArguments {
    table_id: string;
  }
  export interface UndoArguments {
    table_id: string;
    seq: number;
  }
  export interface OfferDrawArguments {
    table_id: string;
    seq: number;
  }
  export interface ConcedeArguments {
    table_id: string;
    seq: number;
    seat: number;
    size?: string;
  }
  export interface AnswerArguments {
    table_id: string;
    seq: number;
    matter: "undo" | "draw" | "concede";
    agree: boolean;
  }
  export interface ResignArguments {
    table_id: string;
    seat: number;
  }
  export interface PauseArguments {
    table_id: string;
    paused?: boolean;
  }
  export interface RematchArguments {
    table_id: string;
  }
  export interface DeclineRematchArguments {
    table_id: string;
  }
  export interface GetHintArguments {
    table_id: string;
  }
  export interface PreviewArguments {
    table_id: string;
    action: string;
  }
  export interface GetReadinessArguments {
    table_id: string;
  }
  export interface GetPuzzleAnswersArguments {
    puzzle_id: string;
    date?: string | null;
  }
  export interface GetDailyPuzzleArguments {
    date: string;
  }
  export interface GetPerfectPlayArguments {
    table_id: string;
  }
  export interface ReviewArguments {
    table_id: string;
  }
  export interface InviteArguments {
    table_id: string;
  }
  export interface MoveSeatArguments {
    table_id: string;
    seat: number;
  }
  export interface FindTableArguments {
    code: string;
  }
  export interface JoinArguments {
    table_id: string;
    name?: string | null;
    code?: string | null;
    token?: string | null;
  }
  export interface RenameArguments {
    table_id: string;
    seat: number;
    name: string | null;
  }
  export interface GiveSeatArguments {
    table_id: string;
    seat: number;
    player: string;
  }
  export interface StandInArguments {
    table_id: string;
    seat: number;
  }
  export interface FreeSeatArguments {
    table_id: string;
    seat: number;
  }
  export interface AllowHintsArguments {
    table_id: string;
    allowed: boolean;
  }
  export interface AllowHelpArguments {
    table_id: string;
    seat: number;
    allowed: boolean;
  }
  export interface ListGamesArguments {
    content: Blob;
    name?: string;
  }
  export interface OpenGameArguments {
    content: Blob;
    number: number;
    name?: string;
  }
  export interface ImportGameArguments {
    content: Blob;
    number: number;
    name?: string;
    seats?: string[] | null;
    play_on?: boolean;
    real_dice?: boolean | null;
    hints?: boolean;
  }
  export interface GetRecordArguments {
    table_id: string;
    format?: string;
  }
  export interface BeginAnalysisArguments {
    game: string;
    options?: {
      [k: string]: any;
    } | null;
  }
  export interface AnalyseGameArguments {
    content: Blob;
    number: number;
    name?: string;
  }
  export interface AnalyseTableArguments {
    table_id: string;
    step?: number | null;
  }
  export interface CheckSetupArguments {
    game: string;
    setup: Setup;
    tidy?: boolean;
  }
  export interface Setup {
    /**
     * By place, a letter for each piece there. White's are capitals.
     */
    pieces: {
      [k: string]: string;
    };
    /**
     * Such as `turn`. Any that is left out is as usual.
     */
    fields: {
      [k: string]: any;
    };
  }
  export interface TryMovesArguments {
    game: string;
    options: {
      [k: string]: any;
    };
    steps: {
      [k: string]: any;
    }[];
    actions?: string[];
    dice?: number[] | null;
  }
  export interface FindLinesArguments {
    game: string;
    options: {
      [k: string]: any;
    };
    steps: {
      [k: string]: any;
    }[];
    effort?: number;
    without?: string[];
  }
  export interface RelayLinesArguments {
    game: string;
    options: {
      [k: string]: any;
    };
    steps: {
      [k: string]: any;
    }[];
    reports?: Report[];
  }
  /**
   * A line as an outside engine tells it. Its figures are for the side to move.
   */
  export interface Report {
    moves: string[];
    hundredths: number;
    /**
     * The moves to a mate, or 0 if it sees none. Below 0, it is mated.
     */
    mate: number;
  }
  export interface FindMistakesArguments {
    game: string;
    options: {
      [k: string]: any;
    };
    steps: {
      [k: string]: any;
    }[];
    seat: number;
  }
  export interface JudgeMoveArguments {
    game: string;
    options: {
      [k: string]: any;
    };
    steps: {
      [k: string]: any;
    }[];
    action: string;
    better: string;
    reports?: Report[];
  }
  export interface SaveAnalysisArguments {
    analysis: Analysis;
    format?: string | null;
  }
  export interface Analysis {
    game: string;
    options: {
      [k: string]: any;
    };
    names: (string | null)[];
    tags: {
      [k: string]: string;
    };
    /**
     * Such as 1-0. It is empty for a game that has none.
     */
    result: string;
    /**
     * The steps, such as a resignation, that end a record after its last move.
     */
    ending: {
      [k: string]: any;
    }[];
    /**
     * The time control, as a record has it.
     */
    clock: {
      [k: string]: any;
    } | null;
    first_ply: number;
    /**
     * What it can be saved as. The first of them holds all of it.
     */
    formats: string[];
    /**
     * The first stands for the starting position.
     */
    moves: Node[];
  }
  /**
   * A move in an analysis. Of those with one parent, the first is the main one.
   */
  export interface Node {
    written: string;
    seat: number;
    steps: {
      [k: string]: any;
    }[];
    ply?: number;
    game?: number;
    /**
     * The index of the move before it, which is always lower than its own.
     */
    parent: number;
    /**
     * NAGs, such as $1.
     */
    marks?: string[];
    comments?: string[];
    /**
     * The comments that stand before the move.
     */
    preface?: string[];
    /**
     * Whether the game's result belongs to this move.
     */
    is_end?: boolean;
  }
  export interface GetOverviewArguments {}
  export interface AddPersonArguments {
    name: string;
  }
  export interface ChangePersonArguments {
    person: string;
    name: string;
    colour: number;
  }
  export interface MarkSmallChildArguments {
    person: string;
    is_small_child: boolean;
  }
  export interface JoinPeopleArguments {
    person: string;
    double: string;
  }
  export interface ClaimGamesArguments {
    person: string;
  }
  export interface GiveHeadStartArguments {
    person: string;
    steps: number;
  }
  export interface RemovePersonArguments {
    person: string;
  }
  export interface SaveRulesArguments {
    game: string;
    name: string;
    players: number;
    options: {
      [k: string]: any;
    };
  }
  export interface RemoveRulesArguments {
    game: string;
    name: string;
  }
  export interface ResumeGameArguments {
    table_id: string;
  }
  export interface FindSeatsArguments {
    table_id: string;
  }
  export interface FindSmallChildrenArguments {
    table_id: string;
  }
  export interface PutAwayArguments {
    table_id: string;
    is_away?: boolean;
  }
  export interface GetAchievementsArguments {
    table_id: string;
  }
  export interface ListHistoryArguments {
    person?: string | null;
    game?: string | null;
    skip?: number;
  }
  export interface GetStatisticsArguments {}
  export interface GetDaysArguments {
    today: string;
  }
  export interface NoteAnswerArguments {
    puzzle: string;
    answer?: string | null;
  }
  export interface BeginPadArguments {
    names: string[];
    game?: string | null;
    lowest_wins?: boolean;
  }
  export interface GetPadArguments {
    pad: string;
  }
  export interface WriteOnPadArguments {
    pad: string;
    row: number;
    seat: number;
    points: number | null;
  }
  export interface FinishPadArguments {
    pad: string;
  }
  export interface DeletePadArguments {
    pad: string;
  }
  export interface BeginEveningArguments {
    seats: string[];
    names: (string | null)[];
    games: string[];
    minutes: number;
    no_stakes?: boolean;
  }
  export interface ChangeProgrammeArguments {
    games: string[];
  }
  export interface EndEveningArguments {}
  export interface PlayEveningArguments {
    hints?: boolean;
  }
  export interface SaveHouseholdArguments {}
  export interface MergeHouseholdArguments {
    content: Blob;
    only_look?: boolean;
  }
  export interface TakeOverArguments {
    content: Blob;
  }
  export interface ListDevicesArguments {}
  export interface RemoveDeviceArguments {
    device_id: string;
  }
  export interface InviteDeviceArguments {}
  export interface FindHouseholdArguments {
    code: string;
  }
  export interface JoinHouseholdArguments {
    code: string;
  }
  export interface Results {
    play: State;
    create_table: HostedTable;
    get_state: State;
    delete_table: Deleted;
    undo: State;
    offer_draw: State;
    concede: State;
    answer: State;
    resign: State;
    pause: State;
    rematch: NextTable;
    decline_rematch: State;
    get_hint: Hint;
    preview: Preview;
    get_readiness: Readiness;
    get_puzzle_answers: {
      [k: string]: any;
    };
    get_daily_puzzle: DailyPuzzle;
    get_perfect_play: PerfectPlay;
    review: ReviewProgress;
    invite: Invitation;
    move_seat: Invitation;
    find_table: FoundTable;
    join: TakenSeat;
    rename: State;
    give_seat: State;
    stand_in: State;
    free_seat: State;
    allow_hints: State;
    allow_help: State;
    list_games: Listing;
    open_game: OpenedGame;
    import_game: HostedTable;
    get_record: SavedFile;
    begin_analysis: Analysis;
    analyse_game: Analysis;
    analyse_table: TableAnalysis;
    check_setup: CheckedSetup;
    try_moves: TriedMoves;
    find_lines: EngineLines;
    relay_lines: RelayedLines;
    find_mistakes: MistakesProgress;
    judge_move: JudgedMove;
    save_analysis: SavedFile;
    get_overview: Overview;
    add_person: Overview;
    change_person: Overview;
    mark_small_child: Overview;
    join_people: Overview;
    claim_games: Overview;
    give_head_start: Overview;
    remove_person: Overview;
    save_rules: Overview;
    remove_rules: Overview;
    resume_game: Resumed;
    find_seats: FoundSeats;
    find_small_children: ChildrensSeats;
    put_away: Overview;
    get_achievements: Achievements;
    list_history: GameList;
    get_statistics: Statistics;
    get_days: Days;
    note_answer: FoundAnswers;
    begin_pad: Pad;
    get_pad: Pad;
    write_on_pad: Pad;
    finish_pad: Pad;
    delete_pad: Overview;
    begin_evening: Overview;
    change_programme: Overview;
    end_evening: Overview;
    play_evening: Resumed;
    save_household: SavedFile;
    merge_household: Merged;
    take_over: Overview;
    list_devices: DeviceList;
    remove_device: DeviceList;
    invite_device: Invitation;
    find_household: FoundHousehold;
    join_household: DeviceList;
  }
  /**
   * A table as one caller sees it, in the caller's language.
   *
   * Programs may rely on the fields that docs/server.md names. The others serve the page, and may change.
   */
  export interface State {
    id: string;
    /**
     * Counts the table's entries, undos included.
     */
    seq: number;
    /**
     * Counts the changes to seats and settings.
     */
    version: number;
    game: string;
    options: {
      [k: string]: any;
    };
    /**
     * What each seat was given, in the game's own terms.
     */
    head_starts: (string | null)[];
    real_dice: boolean;
    has_dice: boolean;
    has_choices: boolean;
    /**
     * The game's own position.
     */
    table: {
      [k: string]: any;
    };
    to_move: number | null;
    computer_to_move: boolean;
    prompt: string | null;
    /**
     * What the last action did.
     */
    events: Event[];
    recent: NewsLine[];
    scores: number[];
    /**
     * How often each face has been thrown.
     */
    tally: number[];
    /**
     * The ways to give up one game of a match: a label for each size.
     */
    concessions: {
      [k: string]: string;
    };
    resigned: number[];
    over: boolean;
    winners: number[];
    result: Result | null;
    history: History | null;
    clock: Clocks | null;
    /**
     * For each seat: human, open or a computer player.
     */
    seats: string[];
    names: string[];
    given_names: (string | null)[];
    host_seats: number[];
    /**
     * Whether more than one device takes part, or is expected to.
     */
    shared: boolean;
    /**
     * The seats that the computer plays until their people come back.
     */
    away: number[];
    /**
     * At a rematch, the seats whose people have declined it.
     */
    declined: number[];
    hints: boolean;
    /**
     * The seats that get no hints and no undo.
     */
    unaided: number[];
    proposal: Proposal | null;
    /**
     * Whether the undo that is proposed would correct a throw of real dice.
     */
    correcting: boolean;
    /**
     * The id of the next table.
     */
    rematch: string | null;
    host: boolean;
    /**
     * The seats that the token holds.
     */
    mine: number[];
    /**
     * Whether the host has freed the seat that the token held.
     */
    unseated: boolean;
    /**
     * Empty unless one of your seats is to move.
     */
    actions: string[];
    /**
     * For the actions of one word, which can be plain buttons.
     */
    labels: {
      [k: string]: string;
    };
    /**
     * The ids of the tips that fit this moment.
     */
    tips: string[];
    can_undo: boolean;
    why_no_undo: string | null;
    why_no_hint: string | null;
  }
  /**
   * Something that happened. Each kind has further values, which let the page act it out.
   */
  export interface Event {
    kind: string;
    text: string;
    [k: string]: any;
  }
  /**
   * An earlier event, as the news shows it.
   */
  export interface NewsLine {
    text: string;
    player: number | null;
  }
  export interface Result {
    headline: string;
    why: string;
  }
  /**
   * How a finished game went.
   */
  export interface History {
    /**
     * Of the start, and of each step that was not taken back.
     */
    seqs: number[];
    measure: string;
    standings: number[][];
  }
  /**
   * The clocks at the moment when the state was made. All times are in seconds.
   */
  export interface Clocks {
    control: TimeControl;
    left: number[];
    delay_left: number;
    /**
     * The seat whose time is running.
     */
    running: number | null;
    paused: boolean;
  }
  /**
   * A request for the others' consent.
   */
  export interface Proposal {
    matter: "undo" | "draw" | "concede";
    seq: number;
    by: number;
    agreed: number[];
    declined_by: number | null;
    /**
     * Of a concession: single, gammon or backgammon.
     */
    size: string | null;
  }
  export interface HostedTable {
    id: string;
    token: string;
  }
  export interface Deleted {
    deleted: string;
  }
  export interface NextTable {
    id: string;
    /**
     * False if somebody had already asked for this rematch.
     */
    is_new: boolean;
  }
  export interface Hint {
    seq: number;
    action: string;
    label: string;
    why: string;
    /**
     * Whatever else the game needs to show it.
     */
    detail: any;
  }
  export interface Preview {
    /**
     * Why the action is not allowed.
     */
    objection: string | null;
    /**
     * How many dice it throws.
     */
    dice: number;
  }
  export interface Readiness {
    /**
     * How far the computer player's compiling and solving has got, from 0 to 1.
     */
    ready: number;
  }
  export interface DailyPuzzle {
    game: string;
    date: string;
    /**
     * The date in words.
     */
    day: string;
    task: string;
    /**
     * From 1 to 3.
     */
    difficulty: number;
    /**
     * The starting figure. A match is x1, y1, x2, y2, with y up.
     */
    matches: number[][];
  }
  /**
   * What the solved player scores with a daily game's dice.
   */
  export interface PerfectPlay {
    score: number;
    text: string;
  }
  export interface ReviewProgress {
    progress: number;
    done: boolean;
    /**
     * If it comes before the review is done, its chart is rougher, or its appraisal is still to come.
     */
    review: Findings | null;
  }
  /**
   * What the computer makes of a finished game.
   */
  export interface Findings {
    measure: string;
    in_points: boolean;
    /**
     * Whether the points are those that the game will bring in a longer match.
     */
    in_equity: boolean;
    chart: ChartPoint[];
    lessons: Lesson[];
    note: string;
    luck: Luck | null;
  }
  export interface ChartPoint {
    step: number;
    values: number[];
  }
  /**
   * A costly decision, made after so many steps.
   */
  export interface Lesson {
    step: number;
    seat: number;
    played: ValuedAction;
    better: BetterAction;
    why: string;
  }
  export interface ValuedAction {
    label: string;
    /**
     * The chance of winning after it, or the points to expect.
     */
    value: string;
  }
  export interface BetterAction {
    label: string;
    value: string;
    action: string;
  }
  export interface Luck {
    verdict: string;
    appraisal: Appraisal | null;
    players: PlayersLuck[];
  }
  /**
   * Skill and luck in a game's own measures. Its lists are empty until `progress` is 1.
   */
  export interface Appraisal {
    progress: number;
    figures: Figures[];
    definitions: string[];
    slips: Slip[];
  }
  export interface Figures {
    label: string;
    /**
     * By seat.
     */
    values: string[];
    is_main: boolean;
  }
  export interface Slip {
    step: number;
    seat: number;
    played: string;
    cost: string;
    is_grave: boolean;
  }
  export interface PlayersLuck {
    tally: number[];
    throws: string;
    account: string[][];
  }
  /**
   * The ways to a table or a seat. With no `address`, only this computer can reach the server.
   */
  export interface Invitation {
    code: string;
    address: string | null;
    link: string;
    qr: string[];
  }
  export interface FoundTable {
    id: string;
    /**
     * The seat that the code moves, if it moves one.
     */
    seat: number | null;
  }
  export interface TakenSeat {
    seat: number;
    token: string;
  }
  export interface Listing {
    games: ListedGame[];
  }
  /**
   * A game in a file, as the file describes it.
   */
  export interface ListedGame {
    number: number;
    players: string;
    occasion: string;
    result: string;
  }
  /**
   * A game from a file, played through.
   */
  export interface OpenedGame {
    game: string;
    name: string;
    names: string[];
    state: string[];
    remarks: string[];
    can_review: boolean;
    can_analyse: boolean;
    /**
     * Who might take each seat. It is empty if the game cannot go on.
     */
    seats: string[];
    opponents: {
      [k: string]: string;
    };
    record: string;
  }
  export interface SavedFile {
    name: string;
    text: string;
  }
  export interface TableAnalysis {
    analysis: Analysis;
    /**
     * The index of the move that leads to the step which was asked for.
     */
    at: number;
    seq: number;
    /**
     * The caller's first seat, or else 0.
     */
    seat: number;
  }
  export interface CheckedSetup {
    setup: Setup;
    /**
     * The game's options that its fields stand for.
     */
    rules: {
      [k: string]: any;
    };
    /**
     * The usual starting position by the same rules.
     */
    start: Setup | null;
    /**
     * Why the position is impossible.
     */
    objection: string | null;
    text: string;
    /**
     * One that begins there, unless there is an objection.
     */
    analysis: Analysis | null;
  }
  export interface TriedMoves {
    moves: Move[];
    position: Position;
  }
  /**
   * A move, or a throw of the dice.
   */
  export interface Move {
    written: string;
    seat: number;
    /**
     * As in a record's log. A move that cannot be played has none.
     */
    steps: {
      [k: string]: any;
    }[];
    /**
     * Where the numbering does not follow from the move before. Ply 0 is "1." and ply 1 is "1...".
     */
    ply?: number;
    /**
     * The number of the game that it begins, in a match of several.
     */
    game?: number;
  }
  /**
   * After the last of them.
   */
  export interface Position {
    /**
     * As much of a table's state as a face needs, for somebody who holds both seats.
     */
    state: {
      [k: string]: any;
    };
    /**
     * The seat with the light pieces.
     */
    white: number;
    /**
     * Such as a FEN.
     */
    text: string;
    setup: Setup;
    /**
     * Of a game that starts here.
     */
    options: {
      [k: string]: any;
    };
    /**
     * The parts of a written move that the caller's language changes.
     */
    letters: {
      [k: string]: string;
    };
  }
  export interface EngineLines {
    /**
     * Who speaks. It is empty while the computer player is being prepared; ask again.
     */
    engine: string;
    depth: number;
    lines: EngineLine[];
    /**
     * Ask again with the same effort, and without the first actions of these lines.
     */
    has_more_lines: boolean;
    /**
     * Whether the next effort would see more.
     */
    can_go_deeper: boolean;
    ranking?: Ranking;
  }
  /**
   * Its figures are from White's side.
   */
  export interface EngineLine {
    moves: LineMove[];
    /**
     * Such as +0.35, or #−3 for a loss in three moves.
     */
    value: string;
    chance: number;
  }
  export interface LineMove {
    seat: number;
    action: string;
    written: string;
  }
  /**
   * In a game with dice.
   */
  export interface Ranking {
    seat: number;
    /**
     * Each one's heading, and what that stands for.
     */
    rates: string[][];
    candidates: Candidate[];
    verdict: string;
  }
  export interface Candidate {
    actions: string[];
    label: string;
    equity: number;
    /**
     * From the right one.
     */
    difference: number;
    rates: number[];
    is_right: boolean;
    /**
     * Whether it was judged less deeply than the best.
     */
    is_rough: boolean;
  }
  export interface RelayedLines {
    /**
     * What follows `position` in UCI.
     */
    position: string;
    lines: EngineLine[];
  }
  export interface MistakesProgress {
    progress: number;
    /**
     * In the order of play. Ask again until they come.
     */
    mistakes: Mistake[] | null;
  }
  export interface Mistake {
    /**
     * How many steps came before it.
     */
    step: number;
    better: string;
    why: string;
    /**
     * The same, or nothing if that names the better move.
     */
    nudge: string;
  }
  export interface JudgedMove {
    is_good: boolean;
    /**
     * What is wrong with it, if that can be said without naming the better move.
     */
    nudge: string;
  }
  /**
   * What the box shows. It takes as long to get with ten finished games as with ten thousand.
   */
  export interface Overview {
    people: Person[];
    /**
     * The ids of those who cannot read yet.
     */
    small_children: string[];
    /**
     * For a name that a page may remember, the person's present one. It is empty if they were removed.
     */
    outdated_names: {
      [k: string]: string;
    };
    /**
     * The last played first.
     */
    under_way: UnfinishedGame[];
    /**
     * The games that have been played out.
     */
    ticked: string[];
    favourites: string[];
    /**
     * The options that each game was last set up with.
     */
    rules: {
      [k: string]: {
        [k: string]: any;
      };
    };
    /**
     * By game.
     */
    named_rules: {
      [k: string]: NamedRules[];
    };
    /**
     * Steps, by a person's id or "nameless".
     */
    head_starts: {
      [k: string]: number;
    };
    evening: Evening | null;
    latest_days: DailyResult[];
  }
  export interface Person {
    id: string;
    name: string;
    colour: number;
  }
  export interface UnfinishedGame {
    id: string;
    game: string;
    kind: "board" | "dice" | "matchsticks";
    title: string;
    day: string | null;
    time: number;
    players: KeptPlayer[];
    result: string | null;
    marks: (
      "hints" | "undo" | "real-dice" | "position" | "seed" | "changed-seats" | "second-try" | "score-pad"
    )[];
    /**
     * Whether the same people have played this game at another table since.
     */
    is_superseded: boolean;
  }
  export interface KeptPlayer {
    /**
     * Human, open or a computer player.
     */
    player: string;
    name: string;
    person: Person | null;
    score: number;
    has_won: boolean;
    /**
     * In steps.
     */
    head_start: number;
  }
  export interface NamedRules {
    name: string;
    options: {
      [k: string]: any;
    };
  }
  export interface Evening {
    seats: string[];
    names: string[];
    minutes: number;
    no_stakes: boolean;
    games: EveningGame[];
    standing: number[];
  }
  export interface EveningGame {
    game: string;
    /**
     * It has one once it is under way.
     */
    table: string | null;
    /**
     * For each seat, once it is over.
     */
    points: number[] | null;
  }
  /**
   * The first time that one person played a day's game out.
   */
  export interface DailyResult {
    id: string;
    game: string;
    day: string;
    /**
     * It is empty for whoever played without a name.
     */
    name: string;
    score: number;
    marks: (
      "hints" | "undo" | "real-dice" | "position" | "seed" | "changed-seats" | "second-try" | "score-pad"
    )[];
  }
  export interface Resumed {
    id: string;
    game: string;
    /**
     * There is none if the family's seats are in use at another device.
     */
    token: string | null;
  }
  export interface FoundSeats {
    /**
     * For the household's seats at that table, if it has any that are not in use.
     */
    token: string | null;
  }
  export interface ChildrensSeats {
    seats: number[];
  }
  /**
   * What one finished game means for the people who played it.
   */
  export interface Achievements {
    records: RecordAttempt[];
    /**
     * Those that nobody held before for their seat.
     */
    medals: Medal[];
    /**
     * If not, the records and medals are those that the game would have earned.
     */
    is_unaided: boolean;
    suggested_level: ("easy" | "medium" | "hard" | "best") | null;
    suggested_steps: SuggestedSteps | null;
    /**
     * If just two of the family played.
     */
    tally: Tally | null;
  }
  export interface RecordAttempt {
    seat: number;
    score: number;
    /**
     * The person's record before this game.
     */
    earlier: number | null;
    is_record: boolean;
  }
  export interface Medal {
    seat: number;
    level: "easy" | "medium" | "hard" | "best";
  }
  /**
   * After a run of losses it is one more than they had, and after a run of wins one fewer.
   */
  export interface SuggestedSteps {
    seat: number;
    person: string;
    steps: number;
  }
  /**
   * Of the games that two people both played, how many each won and the other did not.
   */
  export interface Tally {
    people: Person[];
    wins: number[];
    games: number;
  }
  export interface GameList {
    games: KeptGame[];
    has_more: boolean;
  }
  /**
   * `resume_game` leads to its table.
   */
  export interface KeptGame {
    id: string;
    game: string;
    kind: "board" | "dice" | "matchsticks";
    title: string;
    /**
     * The date of a daily game.
     */
    day: string | null;
    time: number;
    players: KeptPlayer[];
    result: string | null;
    marks: (
      "hints" | "undo" | "real-dice" | "position" | "seed" | "changed-seats" | "second-try" | "score-pad"
    )[];
  }
  export interface Statistics {
    people: PersonsResults[];
    tallies: Tally[];
  }
  export interface PersonsResults {
    /**
     * With none, these are the results of whoever played without giving a name.
     */
    person: Person | null;
    games: number;
    wins: number;
    puzzles_solved: number;
    /**
     * Only the games that they have played.
     */
    shelf: {
      [k: string]: ShelfGame;
    };
    records: Record[];
  }
  export interface ShelfGame {
    played: number;
    won: number;
    medals: ("easy" | "medium" | "hard" | "best")[];
  }
  /**
   * A person's best score at one game under one set of rules, with no help.
   */
  export interface Record {
    id: string;
    game: string;
    title: string;
    /**
     * How they differ from the usual ones.
     */
    rules: string[];
    score: number;
    measure: string;
    time: number;
  }
  export interface Days {
    results: DailyResult[];
    /**
     * The days in a row with a game played out, up to today or yesterday.
     */
    streak: number;
    longest_streak: number;
  }
  export interface FoundAnswers {
    answers: string[];
  }
  export interface Pad {
    id: string;
    game: string;
    kind: "board" | "dice" | "matchsticks";
    title: string;
    day: string | null;
    time: number;
    players: KeptPlayer[];
    result: string | null;
    marks: (
      "hints" | "undo" | "real-dice" | "position" | "seed" | "changed-seats" | "second-try" | "score-pad"
    )[];
    lowest_wins: boolean;
    rows: PadRow[];
    totals: number[];
  }
  export interface PadRow {
    label: string;
    rule: string;
    /**
     * The points that it can have, if they are few.
     */
    usual: number[];
    is_worked_out: boolean;
    /**
     * For each seat.
     */
    points: (number | null)[];
  }
  /**
   * What a file holds, and how much of it the household lacked.
   */
  export interface Merged {
    people: string[];
    finished: number;
    unfinished: number;
    new_people: number;
    new_games: number;
    changes_anything: boolean;
  }
  export interface DeviceList {
    devices: ListedDevice[];
  }
  export interface ListedDevice {
    id: string;
    /**
     * Its system and browser, as far as they are known.
     */
    label: string;
    added: number;
    is_this: boolean;
  }
  export interface FoundHousehold {
    people: string[];
    /**
     * Whether this device's people and games would come along. They stay if it shares them with another.
     */
    brings_games: boolean;
  }
  /**
   * The seats whose people are connected, and the number of spectators.
   */
  export interface Presence {
    present: number[];
    watching: number;
  }
}
