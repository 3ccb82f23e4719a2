// Generated from the server's types. Do not edit it; renew it with
//   mvn test -Dtest=PageTypesTest -Dpetri.golden=write

export const PROTOCOL = 1;

export const MAX_CHAT_CHARACTERS = 280;

export const CHAT_PHRASES = ["Hello!","Good luck!","Nice move!","Oops!","One moment","Well played!","Good game!","Rematch?","Thanks, bye!"];

export const ONLY_BLANKS = /^[\p{Z}\p{Cc}\p{Cf}\p{Mn}\p{Me}\u{115F}\u{1160}\u{180F}\u{2065}\u{3164}\u{FFA0}\u{FFF0}-\u{FFF8}\u{E0000}-\u{E0FFF}\u{2800}\u{FFFC}\u{13441}\u{13442}\u{1D159}]*$/u;

export const MAX_REPORT_CHARACTERS = 500;

export const GIF_LIMITS = {"fps":50,"frames":300,"pixels":80000000,"stride":1000};

export const CloseCode = {
  messageTooLarge: 1009, // reconnect
  restarting: 1012, // reconnect
  tryLater: 1013, // reconnect
  badHello: 4000, // final
  takenOver: 4001, // final
  badToken: 4002, // final
  unsupportedProtocol: 4003, // final
  noSuchRoom: 4004, // final
  removed: 4005, // final
  turnedAway: 4006, // final
} as const;

/** A client stops after this code and every higher one, also one that it does not know. */
export const FIRST_FINAL_CLOSE_CODE = 4000;

export const NAMED_RULES = [
  {"name":"Life","rule":"B3/S23","about":"Conway's own","otherNames":["Conway","Conway's Life","ConwayLife","Game of Life","Conway's Game of Life"]},
  {"name":"HighLife","rule":"B36/S23","about":"Like Life, with a replicator","otherNames":[]},
  {"name":"Day & Night","rule":"B3678/S34678","about":"Live and dead cells act alike","otherNames":[]},
  {"name":"Seeds","rule":"B2/S","about":"Every cell dies at once, yet it explodes","otherNames":[]},
  {"name":"Maze","rule":"B3/S12345","about":"Grows into corridors","otherNames":[]},
  {"name":"Mazectric","rule":"B3/S1234","about":"Grows into long, straight corridors","otherNames":[]},
  {"name":"Morley","rule":"B368/S245","about":"Slow ships and puffers","otherNames":["Move"]},
  {"name":"2x2","rule":"B36/S125","about":"Blocks of two by two stay blocks","otherNames":[]},
  {"name":"34 Life","rule":"B34/S34","about":"Small oscillators, and large soups explode","otherNames":[]},
  {"name":"Life without Death","rule":"B3/S012345678","about":"Ink blots and ladders","otherNames":["Flakes","Inkspot"]},
  {"name":"Diamoeba","rule":"B35678/S5678","about":"Diamonds with restless edges","otherNames":[]},
  {"name":"Replicator","rule":"B1357/S1357","about":"Every pattern copies itself","otherNames":[]},
  {"name":"Coral","rule":"B3/S45678","about":"Grows slowly, like a reef","otherNames":[]},
  {"name":"Anneal","rule":"B4678/S35678","about":"Blobs smooth their edges","otherNames":[]},
  {"name":"Serviettes","rule":"B234/S","about":"A block turns into rugs","otherNames":["Persian Rug"]},
  {"name":"LongLife","rule":"B345/S5","about":"Oscillators of very long periods","otherNames":[]},
  {"name":"DryLife","rule":"B37/S23","about":"Like Life, but large soups grow","otherNames":[]},
  {"name":"Pedestrian Life","rule":"B38/S23","about":"Like Life, with natural guns","otherNames":[]},
  {"name":"Just Friends","rule":"B2-a/S12","about":"Born of two cells that do not touch","otherNames":[]},
  {"name":"tlife","rule":"B3/S2-i34q","about":"Like Life, and the T is a ship","otherNames":[]},
  {"name":"Hexagonal Life","rule":"B2/S34H","about":"Six neighbours, and many oscillators","otherNames":["HexLife"]},
  {"name":"Brian's Brain","rule":"/2/3","about":"Ships everywhere, with fading tails","otherNames":[]},
  {"name":"Star Wars","rule":"345/2/4","about":"Ships among fixed walls","otherNames":[]},
  {"name":"Frogs","rule":"12/34/3","about":"Small hopping ships","otherNames":[]},
  {"name":"Banners","rule":"2367/3457/5","about":"Explodes in waving sheets","otherNames":[]},
  {"name":"Bloomerang","rule":"234/34678/24","about":"Expands in soft curls","otherNames":[]},
  {"name":"Caterpillars","rule":"124567/378/4","about":"Chaos that crawls","otherNames":[]},
  {"name":"Cooties","rule":"23/2/8","about":"Explodes in swarms","otherNames":[]},
  {"name":"Fireworks","rule":"2/13/21","about":"Explodes in long trails","otherNames":[]},
  {"name":"Lava","rule":"12345/45678/8","about":"Expands in a boiling mass","otherNames":[]},
  {"name":"Lines","rule":"012345/458/3","about":"Settles into lines","otherNames":[]},
  {"name":"Sticks","rule":"3456/2/6","about":"Explodes, and leaves sticks","otherNames":[]},
  {"name":"Transers","rule":"345/26/5","about":"Explodes in ships","otherNames":[]},
  {"name":"Xtasy","rule":"1456/2356/16","about":"Explodes in rings","otherNames":[]},
] as const;

export type CommandType =
  | "toggle"
  | "place"
  | "erase"
  | "eraseArea"
  | "moveArea"
  | "undo"
  | "redo"
  | "stamp"
  | "clear"
  | "scatter"
  | "restore"
  | "run"
  | "pause"
  | "step"
  | "jump"
  | "speed"
  | "rule"
  | "profile"
  | "configure"
  | "remove"
  | "readmit"
  | "submit"
  | "reset"
  | "ready"
  | "rematch"
  | "unready"
  | "freeSeats"
  | "addBot";

export type NotificationType =
  | "aim"
  | "chat"
  | "cursor"
  | "frames"
  | "lead"
  | "mismatch"
  | "overview"
  | "ping"
  | "progress"
  | "view";

export type HelloType =
  | "hello";

export const MATCH_PRESETS = {
  classic: {"teams":2,"teamSize":1,"rounds":3,"planSeconds":30,"generations":360,"budget":60,"trickle":8,"breakSeconds":4,"graceSeconds":60,"untimedRounds":0,"rate":12.0,"columnsPerTeam":48,"height":64},
  balanced: {"teams":2,"teamSize":1,"rounds":3,"planSeconds":30,"generations":300,"budget":63,"trickle":30,"breakSeconds":4,"graceSeconds":60,"untimedRounds":0,"rate":12.0,"columnsPerTeam":60,"height":56},
} as const;
export type MatchPreset = keyof typeof MATCH_PRESETS;

export const MATCH_RANGES = {
  teams: {"min":2,"max":4},
  teamSize: {"min":1,"max":16},
  rounds: {"min":1,"max":15},
  planSeconds: {"min":1,"max":3600},
  generations: {"min":1,"max":100000},
  budget: {"min":1,"max":5000},
  trickle: {"min":0,"max":1000},
  breakSeconds: {"min":0,"max":600},
  graceSeconds: {"min":1,"max":3600},
  untimedRounds: {"min":0,"max":15},
} as const;

export const LEAST_COLUMNS_PER_TEAM = 12;

export type ServerMessage =
  | WelcomeMessage
  | AckMessage
  | ErrorMessage
  | RoomMessage
  | PlayersMessage
  | AbsentMessage
  | LocksMessage
  | ChatMessage
  | ChatHistoryMessage
  | LeadMessage
  | OverviewMessage
  | CursorsMessage
  | GhostsMessage
  | MarksMessage
  | UndoableMessage
  | ActivityMessage
  | NoticeMessage
  | PongMessage
  | MatchMessage
  | PlanMessage
  | PuzzleMessage;

export type ClassMessage =
  | PupilMessage
  | TeacherMessage
  | WallMessage;

export interface AbsentMessage {
  readonly type: "absent";
  readonly players: ReadonlyArray<AbsentPerson>;
  readonly removed: ReadonlyArray<AbsentPerson>;
}

export interface AbsentPerson {
  readonly id: string;
  readonly name: string;
}

export const ACCESS_VALUES = [
  "everyone",
  "host",
] as const;
export type Access = (typeof ACCESS_VALUES)[number];

export interface AckMessage {
  readonly type: "ack";
  readonly id: number;
  readonly seq: number;
  readonly generation: number;
  readonly edit: number;
  readonly target?: number;
}

export interface ActivityMessage {
  readonly type: "activity";
  readonly player: string;
  readonly action: TimelineAction;
  readonly kind: EditKind;
  readonly area?: Rect;
  readonly before: Moment;
}

export interface AdminCompany {
  readonly people: ReadonlyArray<AdminPerson>;
  readonly chat: ReadonlyArray<AdminLine>;
}

export interface AdminLeader {
  readonly person: AdminPerson;
  readonly rating: number;
}

export interface AdminLeaders {
  readonly leaders: ReadonlyArray<AdminLeader>;
}

export interface AdminLine {
  readonly speaker: AdminPerson;
  readonly team: boolean;
  readonly text: string;
}

export interface AdminPerson {
  readonly name: string;
  readonly connected: boolean;
  readonly host: boolean;
  readonly player: string | null;
  readonly keyBanned: boolean;
  readonly nameBanned: boolean;
}

export interface AdminReport {
  readonly id: string;
  readonly reportedAt: number;
  readonly text: string;
  readonly roomId: string;
  readonly roomName: string;
  readonly moment: Moment;
  readonly thumbnail: Overview;
  readonly company: AdminCompany;
  readonly room?: AdminRoom;
}

export interface AdminReports {
  readonly reports: ReadonlyArray<AdminReport>;
  readonly total: number;
}

export interface AdminRoom extends RoomInfo {
  readonly ruling: RoomRuling;
  readonly listable: boolean;
}

export interface AdminRooms {
  readonly rooms: ReadonlyArray<AdminRoom>;
  readonly total: number;
}

export interface AllGoal {
  readonly kind: "all";
  readonly goals: ReadonlyArray<SingleGoal>;
}

export interface Ban {
  readonly id: string;
  readonly kind: BanKind;
  readonly name: string;
  readonly bannedAt: number;
}

export const BAN_KIND_VALUES = [
  "key",
  "name",
] as const;
export type BanKind = (typeof BAN_KIND_VALUES)[number];

export interface BecomeGoal {
  readonly kind: "become";
  readonly pattern: ReadonlyArray<readonly [x: number, y: number, colour?: number]>;
  readonly within: number;
  readonly from: number;
  readonly anywhere: boolean;
  readonly zone: Rect | null;
}

export interface BoardKey {
  readonly room: string;
  readonly viewKey: string;
}

export const BOT_LEVEL_VALUES = [
  "easy",
  "medium",
  "hard",
  "expert",
] as const;
export type BotLevel = (typeof BOT_LEVEL_VALUES)[number];

export interface ChatHistoryMessage {
  readonly type: "chatHistory";
  readonly lines: ReadonlyArray<ChatLine>;
}

export interface ChatLine {
  readonly player: string;
  readonly person: string;
  readonly name: string;
  readonly colour: number | null;
  readonly host: boolean;
  readonly team: boolean;
  readonly text: string;
}

export interface ChatMessage extends ChatLine {
  readonly type: "chat";
}

export const CHAT_MODE_VALUES = [
  "on",
  "phrases",
  "off",
] as const;
export type ChatMode = (typeof CHAT_MODE_VALUES)[number];

export interface ClassInfo {
  readonly code: string;
  readonly title: string;
  readonly steps: number;
  readonly pupils: number;
  readonly closed: boolean;
  readonly createdAt: number;
  readonly expiresAt: number;
}

export interface ClassSettings {
  readonly step: number;
  readonly stepStartedAt: number;
  readonly selfPaced: boolean;
  readonly frozen: boolean;
  readonly closed: boolean;
  readonly forecast: boolean;
  readonly catalogue: boolean;
  readonly chat: boolean;
}

export interface ClassesListing {
  readonly classes: ReadonlyArray<ClassInfo>;
  readonly total: number;
}

export interface ClearGoal {
  readonly kind: "clear";
  readonly zone: Rect;
  readonly generations: number;
  readonly from: number;
  readonly colour: number | null;
}

export interface CourseChapter {
  readonly title: string;
  readonly text: string;
}

export interface CourseEntry {
  readonly id: string;
  readonly title: string;
  readonly chapter: number;
  readonly par: number;
}

export interface CourseListing {
  readonly puzzles: ReadonlyArray<CourseEntry>;
  readonly chapters: ReadonlyArray<CourseChapter>;
}

export interface CursorsCursor {
  readonly player: string;
  readonly x: number | null;
  readonly y: number | null;
}

export interface CursorsMessage {
  readonly type: "cursors";
  readonly cursors: ReadonlyArray<CursorsCursor>;
}

export interface DieGoal {
  readonly kind: "die";
  readonly within: number;
}

export const DIRECTION_VALUES = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
] as const;
export type Direction = (typeof DIRECTION_VALUES)[number];

export interface DrawGoal {
  readonly kind: "draw";
  readonly least: number;
  readonly connected: boolean;
}

export const EDIT_KIND_VALUES = [
  "place",
  "erase",
  "move",
  "clear",
  "scatter",
  "restore",
  "undo",
  "redo",
  "rule",
] as const;
export type EditKind = (typeof EDIT_KIND_VALUES)[number];

export interface Ending {
  readonly outcome: MatchOutcome;
  readonly lineup: ReadonlyArray<EndingEntry>;
}

export interface EndingEntry {
  readonly player: string;
  readonly name: string;
  readonly colour: number;
}

export const ERROR_CODE_VALUES = [
  "bad_message",
  "duplicate",
  "forbidden",
  "out_of_bounds",
  "too_many_cells",
  "board_full",
  "busy",
  "not_paused",
  "not_found",
  "pruned",
  "wrong_phase",
  "outside_home",
  "over_budget",
  "occupied",
  "no_seat",
  "rate_limited",
  "too_large",
  "view_too_large",
  "bad_hello",
  "bad_token",
  "bad_host_token",
  "unsupported_protocol",
  "no_such_room",
  "room_closed",
  "room_damaged",
  "removed",
  "banned",
  "name_banned",
  "taken_over",
  "too_far_behind",
  "server_full",
  "storage_failed",
  "restarting",
  "nothing_to_undo",
  "nothing_to_redo",
  "too_old",
  "internal_error",
] as const;
export type ErrorCode = (typeof ERROR_CODE_VALUES)[number];

export interface ErrorMessage {
  readonly type: "error";
  readonly id?: number;
  readonly code: ErrorCode;
  readonly message: string;
}

export interface Fault {
  readonly goal: number;
  readonly generation: number;
  readonly extra: ReadonlyArray<readonly [x: number, y: number, colour?: number]>;
  readonly missing: ReadonlyArray<readonly [x: number, y: number, colour?: number]>;
  readonly zone: Rect | null;
}

export interface ForPupilTask {
  readonly kind: StepKind;
  readonly title: string;
  readonly solved: boolean;
}

export interface GhostShape {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly rle?: string;
}

export interface GhostsGhost {
  readonly player: string;
  readonly shape: GhostShape | null;
}

export interface GhostsMessage {
  readonly type: "ghosts";
  readonly ghosts: ReadonlyArray<GhostsGhost>;
}

export type Goal =
  | StillGoal
  | PeriodGoal
  | TravelGoal
  | LiveGoal
  | GrowGoal
  | DieGoal
  | ReachGoal
  | ClearGoal
  | BecomeGoal
  | OutnumberGoal
  | DrawGoal
  | PredictGoal
  | AllGoal;

export interface GrowGoal {
  readonly kind: "grow";
  readonly population: number;
  readonly within: number;
}

export interface LadderOverview {
  readonly leaders: ReadonlyArray<Standing>;
  readonly recent: ReadonlyArray<StoredMatch>;
  readonly live: ReadonlyArray<RoomInfo>;
}

export interface LadderPlayerRecord {
  readonly standing: Standing | null;
  readonly recent: ReadonlyArray<OwnMatch>;
}

export interface LeadMessage {
  readonly type: "lead";
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Lesson {
  readonly title: string;
  readonly text?: string;
  readonly steps: ReadonlyArray<LessonStep>;
}

export interface LessonStep {
  readonly kind: StepKind;
  readonly title: string;
  readonly text?: string;
  readonly minutes?: number;
  readonly notes?: string;
  readonly puzzle?: unknown;
  readonly topology?: Topology;
  readonly width?: number;
  readonly height?: number;
  readonly rule?: string;
  readonly rate?: number;
  readonly cells?: string;
  readonly controls?: Access;
}

export const LISTING_POLICY_VALUES = [
  "anyone",
  "approved",
] as const;
export type ListingPolicy = (typeof LISTING_POLICY_VALUES)[number];

export interface LiveGoal {
  readonly kind: "live";
  readonly generations: number;
  readonly changing: boolean;
}

export interface LocksMessage {
  readonly type: "locks";
  readonly name: boolean;
  readonly listed: boolean;
}

export interface MarksMessage {
  readonly type: "marks";
  readonly marks: ReadonlyArray<TimelineMark>;
}

export interface MatchMessage {
  readonly type: "match";
  readonly phase: Phase;
  readonly stage: number;
  readonly round: number;
  readonly secondsLeft: number | null;
  readonly elapsed: number;
  readonly homes: ReadonlyArray<MatchStatusHome>;
  readonly seats: ReadonlyArray<SeatsSeat>;
  readonly scores: Readonly<Record<number, number>>;
  readonly wins: Readonly<Record<number, number>>;
  readonly winner: number | null;
  readonly ending: Ending | null;
  readonly replay: number | null;
  readonly forfeited: ReadonlyArray<number>;
  readonly chart: ReadonlyArray<ReadonlyArray<number>>;
  readonly results: ReadonlyArray<ScoreboardResult>;
}

export const MATCH_OUTCOME_VALUES = [
  "win",
  "draw",
  "forfeit",
  "abandoned",
  "annulled",
] as const;
export type MatchOutcome = (typeof MATCH_OUTCOME_VALUES)[number];

export interface MatchRecording {
  readonly width: number;
  readonly height: number;
  readonly rule: string;
  readonly rate: number;
  readonly homes: ReadonlyArray<Rect>;
  readonly rounds: ReadonlyArray<MatchRecordingRound>;
}

export interface MatchRecordingPlacement {
  readonly generation: number;
  readonly colour: number;
  readonly cells: ReadonlyArray<readonly [x: number, y: number, colour?: number]>;
}

export interface MatchRecordingRound {
  readonly placements: ReadonlyArray<MatchRecordingPlacement>;
  readonly generations: number;
  readonly cutShort: boolean;
  readonly scores: Readonly<Record<number, number>>;
  readonly winner: number | null;
}

export interface MatchResult {
  readonly number: number;
  readonly rated: boolean;
  readonly outcome: MatchOutcome;
  readonly winner: number | null;
  readonly players: ReadonlyArray<MatchResultParticipant>;
  readonly wins: Readonly<Record<number, number>>;
}

export interface MatchResultParticipant {
  readonly name: string;
  readonly colour: number;
  readonly bot: boolean;
}

export interface MatchSettings {
  readonly teams: number;
  readonly teamSize: number;
  readonly rounds: number;
  readonly planSeconds: number;
  readonly generations: number;
  readonly budget: number;
  readonly trickle: number;
  readonly breakSeconds: number;
  readonly graceSeconds: number;
  readonly untimedRounds: number;
  readonly rated: boolean;
}

export interface MatchStatusHome {
  readonly colour: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface MatchStoreReplayable {
  readonly match: StoredMatch;
  readonly recording: MatchRecording;
}

export interface MatchmakerOffer extends RoomInfo {
  readonly paired: boolean;
}

export const MODE_KIND_VALUES = [
  "sandbox",
  "match",
  "puzzle",
] as const;
export type ModeKind = (typeof MODE_KIND_VALUES)[number];

export interface Moment {
  readonly generation: number;
  readonly edit: number;
}

export interface NoticeMessage {
  readonly type: "notice";
  readonly code: string;
  readonly message: string;
}

export interface OutnumberGoal {
  readonly kind: "outnumber";
  readonly generations: number;
  readonly zone: Rect | null;
  readonly by: number;
}

export interface Overview {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly columns: number;
  readonly rows: number;
  readonly blocks: string;
  readonly bounds?: Rect;
}

export interface OverviewMessage extends Overview {
  readonly type: "overview";
}

export interface OwnMatch {
  readonly match: StoredMatch;
  readonly colour: number;
  readonly ratingChange: number | null;
}

export interface PeriodGoal {
  readonly kind: "period";
  readonly period: number;
  readonly within: number;
}

export const PHASE_VALUES = [
  "waiting",
  "planning",
  "running",
  "break",
  "finished",
] as const;
export type Phase = (typeof PHASE_VALUES)[number];

export interface PlanMessage {
  readonly type: "plan";
  readonly cells: ReadonlyArray<readonly [x: number, y: number, colour?: number]>;
  readonly budget: number;
}

export interface PlayerRefused {
  readonly id: number;
  readonly code: ErrorCode;
}

export interface PlayersEntry {
  readonly id: string;
  readonly name: string;
  readonly colour: number;
  readonly connected: boolean;
  readonly host: boolean;
  readonly bot: BotLevel | null;
  readonly pupil?: PupilState;
}

export interface PlayersMessage {
  readonly type: "players";
  readonly players: ReadonlyArray<PlayersEntry>;
  readonly spectators: number;
}

export interface PongMessage {
  readonly type: "pong";
}

export interface PredictGoal {
  readonly kind: "predict";
}

export const PUPIL_MARK_VALUES = [
  "working",
  "solved",
  "asking",
] as const;
export type PupilMark = (typeof PUPIL_MARK_VALUES)[number];

export interface PupilMessage {
  readonly type: "pupil";
  readonly title: string;
  readonly settings: ClassSettings;
  readonly number: number;
  readonly name: string;
  readonly asking: boolean;
  readonly steps: ReadonlyArray<ForPupilTask>;
  readonly step: number;
  readonly text: string | null;
  readonly room: string | null;
  readonly trouble: string | null;
}

export interface PupilState {
  readonly number: number;
  readonly drawn: number;
}

export interface Puzzle {
  readonly title: string;
  readonly text: string;
  readonly board: World;
  readonly rate: number;
  readonly start: ReadonlyArray<readonly [x: number, y: number, colour?: number]>;
  readonly zones: ReadonlyArray<Rect>;
  readonly budget: number | null;
  readonly par: number | null;
  readonly hints: ReadonlyArray<string>;
  readonly goal: Goal;
}

export interface PuzzleMessage {
  readonly type: "puzzle";
  readonly drawing: ReadonlyArray<readonly [x: number, y: number, colour?: number]>;
  readonly startedAt: number;
  readonly goals: ReadonlyArray<string>;
  readonly attempts: number;
  readonly best: number | null;
  readonly solved: boolean;
  readonly reason: string | null;
  readonly fault: Fault | null;
  readonly changed: boolean;
}

export interface PuzzleOutcome {
  readonly attempts: number;
  readonly best: number | null;
}

export interface PuzzleSettings {
  readonly puzzle: Puzzle;
  readonly puzzleId: string | null;
}

export interface PuzzlesOpened extends RoomInfo {
  readonly hostToken: string | null;
}

export interface PuzzlesProgress {
  readonly solved: Readonly<Record<string, number>>;
}

export interface PuzzlesShared {
  readonly id: string;
  readonly puzzle: Puzzle;
}

export interface ReachGoal {
  readonly kind: "reach";
  readonly zone: Rect;
  readonly within: number;
  readonly population: number;
  readonly colour: number | null;
}

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface RoomInfo extends Partial<SandboxSettings>, Partial<MatchSettings>, Partial<PuzzleSettings> {
  readonly id: string;
  readonly name: string;
  readonly mode: ModeKind;
  readonly topology: Topology;
  readonly width?: number;
  readonly height?: number;
  readonly rule: string;
  readonly rate: number;
  readonly running: boolean;
  readonly listed: boolean;
  readonly controls: Access;
  readonly drawing: Access;
  readonly closed: boolean;
  readonly follow: boolean;
  readonly chat: ChatMode;
  readonly generation: number;
  readonly edit: number;
  readonly population: number;
  readonly players: number;
  readonly stepping: boolean;
  readonly jump?: RoomInfoJumpProgress;
  readonly overloaded: boolean;
  readonly phase?: Phase;
  readonly outcome?: PuzzleOutcome;
}

export interface RoomInfoJumpProgress {
  readonly to: number;
  readonly reached: number;
}

export interface RoomMessage {
  readonly type: "room";
  readonly room: RoomInfo;
}

export interface RoomRuling {
  readonly name: string | null;
  readonly listable: boolean | null;
}

export interface RulingStoreBanPage {
  readonly bans: ReadonlyArray<Ban>;
  readonly total: number;
}

export interface SandboxSettings {
}

export interface ScoreboardResult {
  readonly scores: Readonly<Record<number, number>>;
  readonly winner: number | null;
  readonly start: Moment;
  readonly end: Moment;
}

export interface SeatsSeat {
  readonly player: string;
  readonly colour: number;
  readonly ready: boolean;
  readonly forfeitsIn: number | null;
}

export interface ShippedLesson {
  readonly id: string;
  readonly lesson: Lesson;
}

export type SingleGoal =
  | StillGoal
  | PeriodGoal
  | TravelGoal
  | LiveGoal
  | GrowGoal
  | DieGoal
  | ReachGoal
  | ClearGoal
  | BecomeGoal
  | OutnumberGoal
  | DrawGoal
  | PredictGoal;

export interface SiteConfigSite {
  readonly name: string | null;
  readonly rulesUrl: string | null;
  readonly listing: ListingPolicy;
  readonly embedOrigins: ReadonlyArray<string>;
  readonly reports: boolean;
}

export interface Standing {
  readonly rank: number | null;
  readonly name: string;
  readonly rating: number;
  readonly provisional: boolean;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export const STEP_KIND_VALUES = [
  "puzzle",
  "free",
  "shared",
] as const;
export type StepKind = (typeof STEP_KIND_VALUES)[number];

export interface StillGoal {
  readonly kind: "still";
  readonly within: number;
}

export interface StoredMatch {
  readonly room: string;
  readonly finishedAt: number;
  readonly result: MatchResult;
}

export interface TaughtClass extends ClassInfo {
  readonly teacherToken: string;
}

export interface TeacherMessage {
  readonly type: "teacher";
  readonly info: ClassInfo;
  readonly settings: ClassSettings;
}

export const TIMELINE_ACTION_VALUES = [
  "place",
  "clear",
  "scatter",
  "restore",
  "round",
] as const;
export type TimelineAction = (typeof TIMELINE_ACTION_VALUES)[number];

export interface TimelineMark {
  readonly action: TimelineAction;
  readonly name: string;
  readonly before: Moment;
  readonly player: string | null;
  readonly undone: boolean;
  readonly rule: string | null;
}

export const TOPOLOGY_VALUES = [
  "torus",
  "walled",
  "plane",
] as const;
export type Topology = (typeof TOPOLOGY_VALUES)[number];

export interface TravelGoal {
  readonly kind: "travel";
  readonly direction: Direction | null;
  readonly speed: string | null;
  readonly period: number | null;
  readonly within: number;
}

export interface UndoableMessage {
  readonly type: "undoable";
  readonly undo: boolean;
  readonly redo: boolean;
}

export interface WallBoard {
  readonly room: string;
  readonly pupil: number | null;
  readonly step: number;
  readonly solved: boolean;
  readonly cells: number | null;
  readonly attempts: number;
}

export interface WallMessage {
  readonly type: "wall";
  readonly pupils: ReadonlyArray<WallPupil>;
  readonly boards: ReadonlyArray<WallBoard>;
  readonly pictures: ReadonlyArray<WallPicture>;
  readonly gonePupils: ReadonlyArray<number>;
  readonly goneBoards: ReadonlyArray<string>;
}

export interface WallPicture {
  readonly room: string;
  readonly scale: number;
  readonly columns: number;
  readonly rows: number;
  readonly bits: string;
  readonly colours: string | null;
}

export interface WallPupil {
  readonly number: number;
  readonly name: string;
  readonly namesake: number | null;
  readonly connected: boolean;
  readonly removed: boolean;
  readonly step: number;
  readonly mark: PupilMark;
  readonly askedAt: number | null;
}

export interface WelcomeAllowance {
  readonly cells: number;
  readonly frameBytes: number;
  readonly tiles: number;
}

export interface WelcomeIdentity {
  readonly id: string;
  readonly name: string;
  readonly colour: number | null;
  readonly token: string;
}

export interface WelcomeMessage {
  readonly type: "welcome";
  readonly epoch: number;
  readonly player: WelcomeIdentity;
  readonly host: boolean;
  readonly lastId: number;
  readonly refused: ReadonlyArray<PlayerRefused>;
  readonly limits: WelcomeAllowance;
  readonly room: RoomInfo;
}

export interface World {
  readonly topology: Topology;
  readonly width: number;
  readonly height: number;
  readonly rule: string;
}
