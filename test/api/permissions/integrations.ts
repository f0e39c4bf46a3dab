import { dataOf, tokenIn } from '../../support/caller';
import { newWebhook } from '../../support/discord';
import { editProject } from '../../support/factories';
import { addFeed, addToken, FEEDS } from '../../support/integrations';
import { remove } from '../../support/work';

async function revokeFeedsOf(person) {
  for (const feed of await dataOf(person.get(FEEDS))) await remove(person, FEEDS, feed);
}

async function newFeedOf(member) {
  await revokeFeedsOf(member);
  return addFeed(member);
}

const ofMembersFeed = async (_, { member }) => ({ id: (await newFeedOf(member)).id });
const asking = (kind) => async (_, cast) => {
  // Only these two may have a feed by their turn: the outsider has two columns.
  await Promise.all([cast.member, cast.outsider].map(revokeFeedsOf));
  return { body: { kind } };
};

export const INTEGRATION_ROWS = {
  'GET /v1/api-tokens': ['signedIn'],
  'POST /v1/api-tokens': ['signedIn', () => ({ body: { name: 'Script' } })],
  'DELETE /v1/api-tokens/{id}': [
    'ownSession',
    async (_, { member }) => ({ id: (await addToken(member)).id }),
  ],
  'GET /v1/calendar-feeds': ['signedIn'],
  'POST /v1/calendar-feeds': ['signedIn', asking('DEADLINES')],
  'POST /v1/calendar-feeds, of absences': ['noClients', asking('ABSENCES')],
  'POST /v1/calendar-feeds/{id}/renew': ['ownSession', ofMembersFeed],
  'DELETE /v1/calendar-feeds/{id}': ['ownSession', ofMembersFeed],
  'GET /v1/calendar.ics': [
    'open',
    async (_, { member }) => ({ query: { token: tokenIn((await newFeedOf(member)).url) } }),
  ],
  'POST /v1/projects/{id}/discord-test': [
    'managers',
    async (world, { lead }) => {
      const project = await world.project;
      await editProject(lead, project, { discord_channel_info: newWebhook() });
      return { id: project.id };
    },
  ],
};
