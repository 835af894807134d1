// What the host gives the pages. A page and its data are one file, so that data may change freely.
// But `serve`'s calls take a NewGameRequest and answer with a LiveGame, whose keys have to stay.

/** dagor/abi/scene.h says what each kind shows. A `drawing` is the text of a game without scenes. */
interface Item {
    kind: "board" | "row" | "key" | "square" | "disc" | "figure" | "line" | "arrow" | "text" |
        "card" | "button" | "drawing";
    tone: string;
    box: [x: number, y: number, width: number, height: number];
    weight?: number;
    stress?: "faint" | "strong";
    spot?: string;
    text?: string;
    badge?: string;
    detail?: string;
    value?: string;
}

/** On the board. An arrow goes through its boxes, and a step is a move of the expected line. */
interface Shape {
    kind: "mark" | "arrow" | "label" | "step";
    boxes: Item["box"][];
    tone?: string;
    text?: string;
    seat?: number;
}

/** What a player drew while it chose a move. It may change, even in `serve`'s answers. */
interface Drawing {
    shapes?: Shape[];
    notes?: string[];
    line?: string;
    /** Items that have no place on the board, as the player wrote them. */
    unplaced?: string[];
    cut?: boolean;
}

interface Move {
    seat: number;
    /** Missing where the viewer may not know it. */
    text?: string;
    story?: string;
    seconds?: number;
    search?: { depth: number; nodes: number; score: number | null; exact: boolean };
    mistake?: { proved: boolean; had: "win" | "draw"; better: string[] };
    drawing?: Drawing;
}

/** A legal move, and each series of clicks that makes it. */
interface Offer {
    move: string;
    ways: string[][];
}

type Fault = "timeout" | "crash" | "illegal-move" | "memory" | "load";

interface Game {
    /** The rubric's test, or empty. With `round` and `number`, which count from 1, it names the game. */
    label: string;
    round?: number;
    number?: number;
    title: string;
    seats: { name: string; side: string; settings?: string; log?: string }[];
    moves: Move[];
    /** One for each position. host/services/pages/frames.hpp has the encoding. */
    frames: (number | [start: number, length: number])[][];
    analyzed: boolean;
    error?: { move: number; message: string };
    /** A fault's message is empty where it is private. */
    ending?: { winner: number | null; reason: string; fault?: string };
    offer?: Offer[];
    /** The index of the move that lost an analysed game. */
    deciding?: number | null;
    lostFromStart?: boolean;
    /** A line in place of that move, with the boxes to click for its first, and a frame after each. */
    better?: { boxes: Item["box"][]; moves: Move[]; frames: Game["frames"] };
    /** What `ask` needs besides the player, and a move's number or else the moves. */
    ask?: { words: string[]; byNumber: boolean } | null;
}

interface ReplayBundle {
    items: Item[];
    games: Game[];
}

interface Totals {
    name: string;
    wins: number;
    draws: number;
    losses: number;
    faults: Record<string, number>;
}

interface ReplayData extends ReplayBundle {
    player: string;
    players: Totals[];
    onlyLosses: boolean;
    leftOut: number;
}

interface Rating {
    elo: number | null;
    elo_error: number | null;
}

interface Standing extends Totals, Rating {
    rank: number;
    /** Those by Elo that are still possible. */
    ranks: [best: number, worst: number];
    points: number;
    games: number;
    group: number | null;
    byes: number;
    bye_points: number;
    buchholz: number;
    head_to_head: number;
    sonneborn_berger: number;
}

interface Round {
    pairings: { players: string[]; points: number[]; rematch: boolean; by_lot: boolean }[];
    byes: string[];
    knocked_out?: string[];
}

/** A place is a player's index in the standings. */
interface ReportData extends ReplayBundle {
    results: {
        game: string;
        format: "round-robin" | "gauntlet" | "swiss" | "knockout" | "adaptive";
        games: number;
        missing: number;
        groups: number;
        pairs: number;
        pairs_won_by_seat: number;
        standings: Standing[];
        excluded: { name: string }[];
        rounds?: Round[];
    };
    options: string;
    startsDecide: boolean;
    onlyOf: string | null;
    /** Five numbers for each encounter: two places, and the first one's wins, draws and losses. */
    scores: number[];
    /** For each of the bundle's games. */
    index: [place: number, otherPlace: number][];
}

interface GameOption {
    name: string;
    summary: string;
    value: string;
    choices?: string[];
}

interface AvailableGame {
    name: string;
    summary: string;
    options: GameOption[];
    players: { name: string; summary: string }[];
}

interface Lobby {
    games: AvailableGame[];
    seconds: number;
}

interface NewGameRequest {
    game: string;
    options: Record<string, string>;
    /** By seat. A person is null. */
    players: (string | null)[];
    seconds: number;
    position: string;
    seed: string;
}

/** Its bundle has one game. */
interface LiveGame extends ReplayBundle {
    id: number;
    toMove: number;
    watching: boolean;
    canUndo: boolean;
    canHint: boolean;
}

// What the pages' own modules share.

type Attributes = Record<string, string | number | boolean | undefined>;
type Route = Record<string, string | undefined>;
interface Column<Row> {
    /** It names the column in an address. */
    name: import("./language.js").TextName;
    /** What it is sorted by. Without a `cell`, it is what is shown too. */
    value: (row: Row) => string | number;
    cell?: (row: Row) => Child | Child[];
    /** The class of its cells. One of the kind "name" or "label" heads its row. */
    kind?: string;
}

type Child = Node | string | false | undefined;
type FaultLink = (standing: Standing, reason: string) => string | undefined;
