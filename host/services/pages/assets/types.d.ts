// What the host gives the pages. It is no stable format: a page and its data are one file.

/** dagor/abi/scene.h says what each kind shows. A `drawing` is a game's text, for want of a scene. */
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

interface Move {
    seat: number;
    /** Missing where the viewer may not know it. */
    text?: string;
    story?: string;
    seconds?: number;
    search?: { depth: number; nodes: number; score: number | null; exact: boolean };
    mistake?: { proved: boolean; text: string };
}

/** A legal move, and each series of clicks that makes it. */
interface Offer {
    move: string;
    ways: string[][];
}

interface Game {
    label: string;
    title: string;
    seats: { name: string; side: string }[];
    moves: Move[];
    /** One for each position. host/services/pages/frames.hpp has the encoding. */
    frames: (number | [start: number, length: number])[][];
    analyzed: boolean;
    error?: string;
    ending?: { winner: number | null; reason: string; fault?: string };
    offer?: Offer[];
}

interface ReplayBundle {
    items: Item[];
    games: Game[];
}

interface ReplayData extends ReplayBundle {
    leftOut: number;
}

interface Standing {
    name: string;
    rank: number;
    points: number;
    games: number;
    wins: number;
    draws: number;
    losses: number;
    elo: number | null;
    elo_error: number | null;
    group: number | null;
    faults: Record<string, number>;
}

interface Round {
    pairings: { players: string[]; points: number[] }[];
    byes: string[];
    knocked_out?: string[];
}

/** A place is a player's index in the standings. */
interface ReportData extends ReplayBundle {
    results: {
        game: string;
        format: string;
        games: number;
        missing: number;
        groups: number;
        standings: Standing[];
        excluded: { name: string }[];
        rounds?: Round[];
    };
    options: string;
    rule: string;
    onlyOf: string | null;
    /** Five numbers for each encounter: two places, and the first one's wins, draws and losses. */
    scores: number[];
    /** For each of the bundle's games. */
    index: [place: number, otherPlace: number, round: number, number: number][];
}

interface GameOption {
    name: string;
    summary: string;
    value: string;
    choices?: string[];
}

interface Room {
    name: string;
    summary: string;
    options: GameOption[];
    players: { name: string; summary: string }[];
}

interface Lobby {
    games: Room[];
    seconds: number;
}

interface Reservation {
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
type Child = Node | string | false | undefined;
type FaultLink = (standing: Standing, reason: string) => string | undefined;
