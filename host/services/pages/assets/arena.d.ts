// What the arena's calls answer. host/arena/web/routes.cpp lists them.
// A time is in seconds since 1970.

type Role = "team" | "guest" | "boss" | "staff";
type ArenaState = "playing" | "resting" | "paused" | "grading";

interface Deadline {
    /** As staff stated it, with its zone. */
    text: string;
    at: number;
}

interface Score {
    wins: number;
    draws: number;
    losses: number;
}

interface Rated extends Rating, Score {
    games: number;
}

interface Course {
    title: string;
    game: string;
    sides: string[];
    caller: { id: number; role: Role; name: string };
    deadline: Deadline | null;
    starters: string[];
    limits: {
        upload_mib: number;
        upload_files: number;
        uploads_per_hour: number;
        storage_mib: number;
        challenges_per_hour: number;
    };
}

/** What the check of an upload found. `message` is in English, as a compiler or the referee wrote it. */
interface Finding {
    message: string;
    es?: string;
    advice?: Record<string, string>;
    fault?: Fault;
}

/** A test whose opponent failed has no points and no games. */
interface TestScore extends Partial<Score> {
    name: string;
    opponent: string;
    points: number | null;
    max_points: number;
    min_score: number;
    max_faults: number | null;
    score?: number;
    faults?: Partial<Record<Fault, number>>;
}

/** It has `place` and `held_up` until it is checked, and the other optional members from then on. */
interface Version extends Partial<Rated> {
    id: number;
    team: number;
    number: number;
    received: number;
    status: "queued" | "checking" | "ready" | "failed";
    problems: Finding[];
    remarks: Finding[];
    counts: boolean;
    late: boolean;
    days_late: number;
    withdrawn: boolean;
    place?: number | null;
    held_up?: boolean;
    file?: string;
    placing?: boolean;
    bosses?: (Score & { name: string; beaten: boolean })[];
    /** How far its tests are, from 0 to 1. */
    scoring?: number | null;
    score?: { points: number | null; max_points: number; tests: TestScore[] } | null;
}

interface VersionLabel {
    version: number;
    name: string;
    role: Role;
    number: number;
}

interface Challenge extends Score {
    id: number;
    own: VersionLabel;
    opponent: VersionLabel;
    due: number;
}

interface Team {
    id: number;
    name: string;
    role: Role;
    members: string[];
    withdrawn: boolean;
    now: number;
    /** With the team's extension, as `penalty_from` is. */
    deadline: Deadline | null;
    extension: Deadline | null;
    penalty_from: Deadline | null;
    late_penalty: number;
    chosen: number | null;
    state: ArenaState;
    /** The latest first, as the challenges are. */
    versions: Version[];
    challenges: Challenge[];
}

interface GameLine {
    id: number;
    kind: "ladder" | "challenge" | "final";
    opponent: VersionLabel;
    points: number;
    reason: string;
}

interface LadderBoss extends Rated {
    name: string;
    version: number;
}

interface LadderTeam extends LadderBoss {
    rank: number;
    team: number;
    role: Role;
    number: number;
    ranks: [best: number, worst: number];
}

interface Ladder {
    standings: LadderTeam[];
    bosses: LadderBoss[];
    starts_decide: boolean;
    state: ArenaState;
}

interface TeamSummary {
    id: number;
    name: string;
    role: Role;
    members: string[];
    withdrawn: boolean;
    extension: Deadline | null;
    uploads: number;
    last: Pick<Version, "id" | "number" | "status" | "received" | "late"> | null;
    counting: (Rated & { id: number; number: number; points: number | null }) | null;
}

interface Overview {
    now: number;
    deadline: Deadline | null;
    state: ArenaState;
    queue: number;
    grading: { running: boolean; played: number; due: number; problem: string; summary: string };
    notices: { topic: string; message: string }[];
    downloads: string[];
    teams: TeamSummary[];
}

/** Its bundle has the game that is on the screen, if there is one. */
interface Final extends ReplayBundle {
    results: ReportData["results"] | null;
    match: { round: number; game: number } | null;
}

// What the arena's own modules share.

/** One stay in a view. The signal is aborted when the reader leaves it. */
interface Visit {
    course: Course;
    signal: AbortSignal;
}

/** A file to upload, with its path from the folder that was chosen. */
interface NamedFile {
    path: string;
    file: File;
}
