import type { SampleProject } from './project-shapes';
import { STOREFRONT } from './storefront';

export const SAMPLE_PROJECTS: SampleProject[] = [
  STOREFRONT,
  {
    fields: {
      name: 'Clinic Booking',
      prefix: 'CLIN',
      description: 'Sample project: appointments for small clinics.',
      type: 'INTERNAL',
      priority: '30HIGH',
      duration: 24,
    },
    tribe: 'venture-builder-products',
    weeksOld: 3,
    manager: 'lead',
    techLead: 'frontend',
    members: { frontend: 'Frontend', designer: 'Design' },
    plans: [
      {
        week: 0,
        goal: { name: 'Patients can book a visit', type: 'GOAL' },
        tasks: [
          {
            name: "Show a doctor's free times",
            status: 'IN_PROGRESS',
            who: ['frontend'],
            due: 6,
            hours: 8,
          },
          { name: 'Confirmation screen', status: 'TO_DO', who: ['designer'], due: 6, hours: 3 },
        ],
      },
    ],
    backlog: [{ name: 'Reminders by text message', hours: 8 }],
  },
  {
    fields: {
      name: 'Referral Campaign',
      prefix: 'REF',
      description: 'Sample project: managed by tasks, without weekly goals.',
      type: 'INTERNAL',
      management_type: 'TASK',
      extra_statuses: ['STAGING'],
      duration: 8,
    },
    tribe: 'growth-hack',
    weeksOld: 2,
    manager: 'growth',
    members: { frontend: 'Frontend', member: 'Backend' },
    plans: [
      {
        week: 0,
        tasks: [
          {
            name: 'Write the landing page',
            status: 'COMPLETED',
            who: ['growth'],
            due: 1,
            hours: 4,
          },
          { name: 'Personal referral links', status: 'STAGING', who: ['member'], due: 6, hours: 6 },
          {
            name: 'Share button is hidden on small phones',
            status: 'TO_DO',
            who: ['frontend'],
            due: 6,
            hours: 1,
            label: 'BUG',
            priority: '30HIGH',
          },
          {
            name: 'Count sign-ups by source',
            status: 'IN_PROGRESS',
            who: ['growth'],
            due: 5,
            hours: 3,
          },
        ],
      },
    ],
    backlog: [{ name: 'Reward the top referrers' }],
  },
  {
    fields: {
      name: 'Second Office',
      prefix: 'OFF',
      description: 'Sample project: private, so only its people and the execs see it.',
      type: 'INTERNAL',
      visibility: 'PRIVATE',
      priority: '10LOW',
    },
    tribe: 'venture-builder-products',
    weeksOld: 1,
    manager: 'admin',
    members: { hr: 'Coordination' },
    plans: [
      {
        week: 0,
        goal: { name: 'Shortlist three buildings', type: 'GOAL' },
        tasks: [{ name: 'Compare rents', status: 'IN_PROGRESS', who: ['hr'], due: 6, hours: 4 }],
      },
    ],
    backlog: [],
  },
  {
    fields: {
      name: 'Loyalty App',
      prefix: 'LOY',
      description: 'Sample project: not started yet.',
      status: 'TO_DO',
      duration: 12,
    },
    tribe: 'agency-projects',
    weeksOld: -2,
    manager: 'lead',
    members: {},
    plans: [],
    backlog: [],
  },
];
