import { apiTokensQuery, calendarFeedsQuery } from '@/features/account/queries';
import { inboxQuery } from '@/features/notifications/queries';
import { projectQuery, projectsQuery } from '@/features/projects/queries';
import { dataOf } from '../../support/caller';
import { newWebhook, sharedDiscordUrl } from '../../support/discord';
import { addPerson, addProject, editProject } from '../../support/factories';
import {
  addFeed,
  addToken,
  API_TOKENS,
  FEEDS,
  fetchFeed,
  withToken,
} from '../../support/integrations';
import { until } from '../../support/until';
import { read, remove } from '../../support/work';
import type { Story } from './converge';

async function newWorld(admin) {
  const lead = await addPerson(admin, { name: 'Lead', level: 'Lead' });
  return { admin, lead, project: await addProject(lead), webhook: newWebhook() };
}

function screensOf({ project }) {
  const shared = [projectQuery(project.id), projectsQuery({})];
  return { admin: shared, lead: [...shared, inboxQuery, apiTokensQuery, calendarFeedsQuery] };
}

const EDIT = 'PUT /v1/projects/{id}';

export const INTEGRATION_STAGE = { newWorld, screensOf };

export const INTEGRATION_STORIES: Record<string, Story> = {
  'each change to tokens, feeds and a webhook': [
    ['POST /v1/api-tokens', 'a token', async (world) => (world.token = await addToken(world.lead))],
    [
      'POST /v1/api-tokens',
      'its first use',
      ({ lead, token }) => dataOf(withToken(lead, token).get('/v1/projects')),
    ],
    [
      'DELETE /v1/api-tokens/{id}',
      'revoking it',
      ({ lead, token }) => remove(lead, API_TOKENS, token),
    ],
    [
      'POST /v1/calendar-feeds',
      'a feed',
      async (world) => (world.feed = await addFeed(world.lead)),
    ],
    ['POST /v1/calendar-feeds', 'its first fetch', ({ feed }) => fetchFeed(feed).expect(200)],
    [
      'POST /v1/calendar-feeds/{id}/renew',
      'a new address',
      ({ lead, feed }) => dataOf(lead.post(`${FEEDS}/${feed.id}/renew`)),
    ],
    [
      'DELETE /v1/calendar-feeds/{id}',
      'revoking it',
      ({ lead, feed }) => remove(lead, FEEDS, feed),
    ],
    [
      EDIT,
      'adding a webhook',
      ({ lead, project, webhook }) => editProject(lead, project, { discord_channel_info: webhook }),
    ],
    [
      'POST /v1/projects/{id}/discord-test',
      'finding that Discord has deleted it',
      async ({ lead, project, webhook }) => {
        await fetch(sharedDiscordUrl() + new URL(webhook).pathname, { method: 'DELETE' });
        await dataOf(lead.post(`/v1/projects/${project.id}/discord-test`));
        await until(async () =>
          expect((await read(lead, '/v1/projects', project)).discord_failure).not.toBeNull(),
        );
      },
    ],
    [
      EDIT,
      'removing it',
      ({ lead, project }) => editProject(lead, project, { discord_channel_info: null }),
    ],
  ],
};
