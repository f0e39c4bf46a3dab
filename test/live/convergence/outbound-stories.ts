import { studioQuery } from '@/app/queries';
import { mailChoicesQuery } from '@/features/account/queries';
import { outboundQuery } from '@/features/settings/queries';
import { refreshOf, STREAMS } from '../../../server/contract/realtime';
import { OUTBOUND_CHANGED } from '../../../server/platform/outbound/sending-pause';
import { UnitOfWork } from '../../../server/platform/unit-of-work/unit-of-work';
import { dataOf } from '../../support/caller';
import { newWebhook } from '../../support/discord';
import { addPerson, addProject } from '../../support/factories';
import { addBlocker } from '../../support/work';
import type { Story } from './converge';

async function newWorld(admin) {
  const lead = await addPerson(admin, { name: 'Lead', level: 'Lead' });
  return { admin, lead, project: await addProject(lead, { discord_channel_info: newWebhook() }) };
}

const screensOf = () => ({
  admin: [studioQuery, outboundQuery],
  lead: [studioQuery, mailChoicesQuery],
});

/** A real restore pushes nothing: its new epoch makes tabs read everything again. */
async function pause(studio) {
  await studio.sql('UPDATE studio SET sending_paused_at = now()');
  const settings = { streams: [STREAMS.studio], change: refreshOf('settings') };
  await studio.app.get(UnitOfWork).runAsSystem(async (tx) => tx.push(OUTBOUND_CHANGED, settings));
}

const RESUME = 'POST /v1/outbound/resume';

export const OUTBOUND_STAGE = { newWorld, screensOf };

export const OUTBOUND_STORIES: Record<string, Story> = {
  'a pause in sending, and unsubscribing': [
    [RESUME, 'a restore', ({ studio }) => pause(studio)],
    [RESUME, 'a post that waits', ({ lead, project }) => addBlocker(lead, project)],
    [
      RESUME,
      'resuming',
      ({ admin }) => dataOf(admin.post('/v1/outbound/resume', { waiting: 'DISCARD' })),
    ],
    [
      'POST /unsubscribe',
      'one click',
      async ({ studio, lead }) => {
        await studio.sql("INSERT INTO unsubscribe_tokens VALUES ($1, $2, 'secret')", [
          lead.id,
          lead.member.email,
        ]);
        await dataOf(studio.visitor.post('/unsubscribe?token=secret'));
      },
    ],
  ],
};
