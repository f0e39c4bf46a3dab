import { of, sending } from './rules';

const ofMember =
  (query = {}) =>
  async (world, { member }) => {
    // A lead reads the figures of those who work in their projects.
    await world.project;
    return { id: member.id, query: { member_id: member.id, ...query } };
  };

const REPORT_ROUTES = [
  'member-role-relations/dashboard/{id}',
  'member-weekly-resources/dashboard/{id}',
  'week-goal-tasks/dashboard/{id}',
  'member-project-performances/all-projects',
  'member-project-performances',
  'member-weekly-performances',
  'members/summary/dev',
  'member-points',
];

export const POINT_ROWS = {
  ...Object.fromEntries(REPORT_ROUTES.map((route) => [`GET /v1/${route}`, ['staff', ofMember()]])),
  'GET /v1/member-points, of someone who is not theirs': [
    'reports',
    (_, { exec }) => ({ query: { member_id: exec.id } }),
  ],
  'GET /v1/reports/records': ['staff', ofMember({ figure: 'due' })],
  'GET /v1/reports/people': ['staff'],
  'GET /v1/projects/task-progress': ['signedIn'],
  'GET /v1/member-points/totals': ['admin'],
  'POST /v1/member-points': [
    'admin',
    (_, { lead }) => ({ body: { member_id: lead.id, points: 1, reason: 'R' } }),
  ],
  'GET /v1/leaderboard/players': ['staff'],
  'GET /v1/leaderboard/engineers': ['staff'],
  'GET /v1/leaderboard/projects': ['staff'],
  'GET /v1/unconfirmed-hours': [
    'staff',
    async (world) => ({ query: { record_id: (await world.unconfirmed).record_id } }),
  ],
  'POST /v1/unconfirmed-hours/confirm': [
    'confirmers',
    sending('unconfirmed', (item) => ({ items: [item] })),
  ],
  'POST /v1/unconfirmed-hours/decline': [
    'confirmers',
    sending('unconfirmed', (item) => ({ items: [item] })),
  ],
  'POST /v1/unconfirmed-hours/take-back': [
    'confirmers',
    sending('unconfirmed', (item) => ({ items: [item] })),
  ],
  'GET /v1/member-bonuses': ['readBonus'],
  'GET /v1/member-bonuses/me': ['staff'],
  'POST /v1/member-bonuses': [
    'admin',
    async (world) => ({ body: { month: (await world.bonus).month, pool: 5 } }),
  ],
  'POST /v1/member-bonuses/{id}/adjust': [
    'admin',
    async (world, { lead }) => ({ id: (await world.bonus).id, body: { member_id: lead.id } }),
  ],
  'POST /v1/member-bonuses/{id}/approve': ['passBonus', of('bonus')],
  'GET /v1/member-bonuses/{id}/export': ['readBonus', of('approvedBonus')],
};
