// The columns of the table. "outsider" is staff, not in the project, which is asked about twice:
// while it is public and while it is private. The "other" two belong to no project.
export const COLUMNS = [
  'admin',
  'exec',
  'lead',
  'member',
  'outsider',
  'outsider of private',
  'freelancer',
  'otherFreelancer',
  'client',
  'otherClient',
  'visitor',
];

// prettier-ignore
export const RULES = {
  //           admin exec lead member outsider private freelancer other client other visitor
  open:        [200, 200, 200, 200,   200,     200,    200,       200,  200,   200,  200],
  signedIn:    [200, 200, 200, 200,   200,     200,    200,       200,  200,   200,  401],
  staff:       [200, 200, 200, 200,   200,     200,    403,       403,  403,   403,  401],
  directory:   [200, 200, 200, 200,   200,     200,    404,       404,  404,   404,  401],
  admin:       [200, 403, 403, 403,   403,     403,    403,       403,  403,   403,  401],
  standing:    [200, 403, 403, 403,   403,     403,    404,       404,  404,   404,  401],
  teamLeader:  [200, 403, 200, 403,   403,     403,    403,       403,  403,   403,  401],
  creators:    [200, 200, 200, 403,   403,     403,    403,       403,  403,   403,  401],
  readers:     [200, 200, 200, 200,   200,     404,    200,       404,  200,   404,  401],
  workers:     [200, 200, 200, 200,   403,     404,    200,       404,  403,   404,  401],
  managers:    [200, 200, 200, 403,   403,     404,    403,       404,  403,   404,  401],
  overseers:   [200, 200, 403, 403,   403,     404,    403,       404,  403,   404,  401],
  filers:      [200, 200, 200, 200,   403,     404,    200,       404,  200,   404,  401],
  team:        [200, 200, 200, 200,   200,     404,    200,       404,  404,   404,  401],
  teamAlone:   [200, 200, 200, 200,   200,     404,    200,       404,  403,   404,  401],
  unshared:    [200, 200, 200, 200,   403,     404,    200,       404,  404,   404,  401],
  sharers:     [200, 200, 200, 403,   403,     404,    403,       404,  404,   404,  401],
  clients:     [403, 403, 403, 403,   403,     404,    403,       404,  200,   404,  401],
  readPlan:    [200, 200, 200, 200,   200,     404,    200,       404,  403,   403,  401],
  planners:    [200, 200, 200, 403,   403,     404,    403,       403,  403,   403,  401],
  previewers:  [200, 200, 200, 404,   404,     404,    404,       404,  404,   404,  401],
  staffOfIt:   [200, 200, 200, 200,   200,     404,    403,       403,  403,   403,  401],
  feedback:    [200, 200, 200, 200,   403,     404,    200,       404,  403,   403,  401],
  reports:     [200, 200, 404, 404,   200,     200,    403,       403,  403,   403,  401],
  // The member's own hours. HR sees them, and to those who do not, nothing is there to confirm.
  confirmers:  [200, 200, 200, 409,   403,     200,    403,       403,  403,   403,  401],
  // The admin has proposed it.
  readBonus:   [200, 200, 403, 403,   403,     403,    403,       403,  403,   403,  401],
  passBonus:   [409, 200, 403, 403,   403,     403,    403,       403,  403,   403,  401],
  seeProcess:  [200, 200, 200, 200,   404,     404,    200,       404,  403,   403,  401],
  addProcess:  [200, 200, 200, 200,   403,     404,    403,       403,  403,   403,  401],
  runProcess:  [200, 200, 200, 403,   404,     404,    403,       403,  403,   403,  401],
  // Goals and KPIs are set by the lead, and assigned to the member, who wrote their logs.
  assigned:    [200, 200, 200, 200,   404,     404,    403,       403,  403,   403,  401],
  assigners:   [200, 200, 200, 403,   404,     404,    403,       403,  403,   403,  401],
  setGoal:     [200, 200, 200, 403,   403,     404,    403,       403,  403,   403,  401],
  ownGoalLog:  [403, 403, 403, 200,   404,     404,    403,       403,  403,   403,  401],
  ownKpi:      [200, 200, 200, 200,   404,     404,    404,       404,  404,   404,  401],
  // The member has shared a view with the project.
  inTeam:      [200, 200, 200, 200,   404,     404,    200,       404,  404,   404,  401],
  sharedView:  [200, 200, 200, 200,   404,     404,    403,       404,  404,   404,  401],
  // These are about the member's own comment or like, and the member's own profile.
  author:      [403, 403, 403, 200,   403,     404,    403,       404,  403,   404,  401],
  profile:     [200, 403, 403, 200,   403,     403,    404,       404,  404,   404,  401],
  // Time and money. The admin is also CEO, the outsider is HR, and the records are the member's.
  noClients:   [200, 200, 200, 200,   200,     200,    200,       200,  403,   403,  401],
  deciders:    [200, 200, 403, 403,   200,     200,    403,       403,  403,   403,  401],
  calendar:    [200, 200, 200, 200,   200,     200,    404,       404,  403,   403,  401],
  ownEntry:    [200, 200, 403, 200,   200,     200,    403,       403,  403,   403,  401],
  ownTime:     [200, 200, 403, 200,   200,     200,    404,       404,  403,   403,  401],
  decideTime:  [200, 200, 403, 409,   200,     200,    404,       404,  403,   403,  401],
  seePayment:  [200, 200, 404, 200,   200,     200,    404,       404,  403,   403,  401],
  ownPayment:  [403, 403, 404, 200,   403,     403,    404,       404,  403,   403,  401],
  decidePay:   [200, 200, 404, 409,   200,     200,    404,       404,  403,   403,  401],
  employment:  [200, 200, 403, 403,   200,     200,    404,       404,  404,   404,  401],
  authorOrHr:  [200, 200, 403, 200,   200,     200,    404,       404,  404,   404,  401],
  ownSecrets:  [403, 403, 403, 200,   403,     403,    404,       404,  404,   404,  401],
  ownSession:  [404, 404, 404, 200,   404,     404,    404,       404,  404,   404,  401],
  // Hours and billing. The entry, its sheet and the timer are the member's.
  logHours:    [200, 200, 200, 200,   403,     404,    200,       404,  403,   403,  401],
  seeHours:    [200, 200, 200, 200,   404,     404,    404,       404,  403,   403,  401],
  ownHours:    [403, 403, 403, 200,   404,     404,    404,       404,  403,   403,  401],
  decideHours: [200, 200, 200, 409,   404,     404,    404,       404,  403,   403,  401],
  ownTimer:    [404, 404, 404, 200,   404,     404,    404,       404,  403,   403,  401],
  ownWeek:     [409, 409, 409, 200,   409,     409,    409,       409,  403,   403,  401],
  credits:     [200, 200, 200, 403,   403,     404,    403,       403,  403,   404,  401],
  onlyClients: [403, 403, 403, 403,   403,     403,    403,       403,  200,   200,  401],
  finance:     [200, 200, 403, 403,   403,     403,    403,       403,  403,   403,  401],
  statements:  [200, 200, 200, 200,   200,     200,    403,       403,  200,   200,  401],
  seeDraft:    [200, 200, 200, 404,   404,     404,    403,       403,  404,   404,  401],
  seeSent:     [200, 200, 200, 404,   404,     404,    403,       403,  200,   404,  401],
  editDraft:   [200, 200, 200, 404,   404,     404,    403,       403,  403,   403,  401],
  markPaid:    [200, 200, 403, 404,   404,     404,    403,       403,  403,   403,  401],
  // These get past the guard, and are refused for their input: a used link, a wrong password.
  usedLink:    [400, 400, 400, 400,   400,     400,    400,       400,  400,   400,  400],
  ownPassword: [400, 400, 400, 400,   400,     400,    400,       400,  400,   400,  401],
  notPaused:   [409, 403, 403, 403,   403,     403,    403,       403,  403,   403,  401],
};

// A row is a rule, and a function from a world and the cast to the parts of a request.
// A route may have more rows, each with a remark after a comma.

export const of = (kind: string, body?) => async (world) => ({ id: (await world[kind]).id, body });
export const naming =
  (field: string, kind: string, rest = {}) =>
  async (world) => ({ query: { [field]: (await world[kind]).id, ...rest } });
export const sending = (kind: string, bodyFor) => async (world) => ({
  body: bodyFor(await world[kind]),
});
export const inProject = naming('project_id', 'project');
export const RENAME = { name: 'Renamed' };
