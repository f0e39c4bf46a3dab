import { expectConvergence } from './converge';
import { DOCUMENT_STAGE, DOCUMENT_STORIES } from './document-stories';
import { IMPORT_STORIES } from './import-stories';
import { INTEGRATION_STAGE, INTEGRATION_STORIES } from './integration-stories';
import { OUTBOUND_STAGE, OUTBOUND_STORIES } from './outbound-stories';
import { PEOPLE_STORIES } from './people-stories';
import { PERFORMANCE_STAGE, PERFORMANCE_STORIES } from './performance-stories';
import { PLANNING_STORIES } from './planning-stories';
import { PROCESS_STAGE, PROCESS_STORIES } from './process-stories';
import { RELEASE_STAGE, RELEASE_STORIES } from './release-stories';
import { REQUEST_STAGE } from './request-stage';
import { REQUEST_STORIES } from './request-stories';
import { RESOURCE_STAGE, RESOURCE_STORIES } from './resource-stories';
import { REVIEW_STAGE, REVIEW_STORIES } from './review-stories';
import { TEAMWORK_STORIES } from './teamwork-stories';
import { TRACKER_STAGE, TRACKER_STORIES } from './tracker-stories';
import { TRASH_STAGE, TRASH_STORIES } from './trash-stories';
import { BILLING_STAGE, BILLING_STORIES } from './billing-stories';

const STORIES = { ...PEOPLE_STORIES, ...PLANNING_STORIES, ...TEAMWORK_STORIES, ...IMPORT_STORIES };

const studio = expectConvergence(STORIES);
describe('time and money', () => void expectConvergence(REQUEST_STORIES, REQUEST_STAGE));

describe('releases', () => void expectConvergence(RELEASE_STORIES, RELEASE_STAGE));
describe('the tracker', () => void expectConvergence(TRACKER_STORIES, TRACKER_STAGE));
describe('documents', () => void expectConvergence(DOCUMENT_STORIES, DOCUMENT_STAGE));
describe('search and the trash', () => void expectConvergence(TRASH_STORIES, TRASH_STAGE));
describe('recurring work', () => void expectConvergence(PROCESS_STORIES, PROCESS_STAGE));

describe('resources', () => void expectConvergence(RESOURCE_STORIES, RESOURCE_STAGE));
describe('hours and billing', () => void expectConvergence(BILLING_STORIES, BILLING_STAGE));
describe('goals and KPIs', () => void expectConvergence(PERFORMANCE_STORIES, PERFORMANCE_STAGE));

describe('reviews', () => void expectConvergence(REVIEW_STORIES, REVIEW_STAGE));
describe('integrations', () => void expectConvergence(INTEGRATION_STORIES, INTEGRATION_STAGE));
describe('sending', () => void expectConvergence(OUTBOUND_STORIES, OUTBOUND_STAGE));

it('covers every route that writes', () => {
  // Before set-up there is nobody to be signed in, and a preview stores nothing.
  const writing = studio
    .routes()
    .filter((route) => !route.startsWith('GET') && route !== 'POST /v1/auth/set-up')
    .filter((route) => !route.endsWith('/preview'));
  const stories = Object.values({
    ...STORIES,
    ...REQUEST_STORIES,
    ...RELEASE_STORIES,
    ...TRACKER_STORIES,
    ...RESOURCE_STORIES,
    ...BILLING_STORIES,
    ...REVIEW_STORIES,
    ...DOCUMENT_STORIES,
    ...TRASH_STORIES,
    ...PROCESS_STORIES,
    ...PERFORMANCE_STORIES,
    ...INTEGRATION_STORIES,
    ...OUTBOUND_STORIES,
  });
  const covered = new Set(stories.flatMap((story) => story.map(([route]) => route)));
  expect([...covered].sort()).toEqual(writing.sort());
});
