/** Input past any of these is refused with a message that names the limit. */
export const LIMITS = {
  jsonBodyBytes: 2 * 1024 * 1024,
  jsonDepth: 32,
  jsonKeys: 200,
  jsonValues: 50_000,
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
  tasksShownInGoal: 100,
  projectWeeks: 520,
  credits: 1_000_000,
  idempotencyKey: 200,
  watchedProjects: 200,
  fileBytes: 100 * 1024 * 1024,
  filesPerUpload: 10,
  fileName: 255,
  url: 2000,
  comment: 10_000,
  attachments: 5,
  bugMedia: 20,
  longText: 5000,
} as const;

export const DEFAULT_PAGE_SIZE = 10;
export const DEFAULT_WORK_PAGE_SIZE = 100;
