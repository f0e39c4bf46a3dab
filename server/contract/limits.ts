/** Input past any of these is refused with a message that names the limit. */
export const LIMITS = {
  jsonBodyBytes: 2 * 1024 * 1024,
  jsonDepth: 32,
  jsonKeys: 200,
  jsonValues: 50_000,
  /** The items of one bulk call together, with their descriptions as they are stored. */
  bulkCharacters: 5_000_000,
  /** The stored descriptions that one bulk edit or import reads, to compare or replace them. */
  comparedTextBytes: 50 * 1024 * 1024,
  /** In a row. Unicode's stream-safe format allows this many, and no language needs more. */
  combiningMarks: 30,
  pageSize: 1000,
  bulkItems: 500,
  idsPerField: 500,
  name: 150,
  /** A goal made by moving or converting a record may take a longer name. */
  derivedGoalName: 255,
  plainDescription: 2000,
  richTextCharacters: 200_000,
  email: 254,
  passwordMin: 8,
  passwordMax: 200,
  estimateHours: 1000,
  assignees: 20,
  subtasks: 100,
  tagName: 50,
  tagsOnRecord: 20,
  /** Of a project, or of the whole studio. */
  tags: 500,
  /** Of one task or bug. */
  relations: 100,
  /** Of one member. */
  savedViews: 100,
  pins: 30,
  participants: 100,
  processInterval: 52,
  kpiValue: 1_000_000_000_000,
  tasksShownInGoal: 100,
  projectWeeks: 520,
  credits: 1_000_000,
  /** Looked up in one call. */
  recordCodes: 200,
  searchText: 200,
  searchHits: 1000,
  idempotencyKey: 200,
  linkToken: 200,
  apiTokens: 20,
  apiTokenDays: 3650,
  feedEntries: 1000,
  watchedProjects: 200,
  fileBytes: 100 * 1024 * 1024,
  filesPerUpload: 10,
  fileName: 255,
  importBytes: 10 * 1024 * 1024,
  importRows: 20_000,
  /** Jira repeats a column for each comment of its longest thread. */
  importColumns: 2000,
  importComments: 100_000,
  importLinks: 100_000,
  /** That one file is split into. */
  importProjects: 50,
  /** Days of leave, or weeks of plans, in one file. */
  importDates: 50_000,
  /** Rows times columns, over all of a workbook's sheets. */
  importCells: 10_000_000,
  importUnpackedBytes: 100 * 1024 * 1024,
  /** Of the cells that an import reads, of the descriptions that it stores, and of an exported workbook. */
  sheetCharacters: 20_000_000,
  /** For a caller to read an answer that is streamed. */
  answerMinutes: 10,
  /** For reading or writing one file. */
  fileSeconds: 30,
  fileResultBytes: 100 * 1024 * 1024,
  fileMemoryBytes: 1024 * 1024 * 1024,
  /** How many different statuses, people and so on a preview lists, and a mapping may name. */
  importChoices: 200,
  exportRows: 20_000,
  url: 2000,
  comment: 10_000,
  attachments: 5,
  bugMedia: 20,
  longText: 5000,
  reason: 500,
  expenses: 100,
  money: 1_000_000_000_000,
  accountNumber: 50,
  phone: 30,
  employeeCode: 30,
  employmentPeriods: 100,
  /** A job role's code, or a tribe's slug. */
  code: 60,
  reportDays: 366,
  reportWeeks: 53,
  weekHours: 168,
  points: 100_000,
  budgetHours: 100_000,
  /** That one person logs for one date. */
  dayHours: 24,
  /** A timer that ran longer was probably forgotten, so its hours must be typed. */
  timerHours: 12,
  /** Đồng for one unit of a currency. */
  exchangeRate: 100_000,
  /** Đồng an hour. */
  costRate: 1_000_000_000,
  instalments: 60,
  /** How far past today a statement may reach, to bill an instalment in advance. */
  statementDaysAhead: 92,
  roleRates: 100,
  /** Of one statement, in đồng. Its sums stay exact as JavaScript numbers. */
  statementTotal: 100_000_000_000_000,
} as const;

export const DEFAULT_PAGE_SIZE = 10;
/** How many items a list on screen starts with. */
export const FIRST_PAGE_SIZE = 50;
export const FIRST_GOALS = 100;
export const DEFAULT_WORK_PAGE_SIZE = 100;
