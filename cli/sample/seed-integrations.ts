import { CalendarFeedsService } from '../../server/integrations/calendar-feeds/calendar-feeds.service';
import { ApiTokensService } from '../../server/people/api-tokens/api-tokens.service';
import { hashToken, newToken } from '../../server/platform/access/tokens';
import type { SampleStudio } from './sample-studio';

const TOKENS = [
  { name: 'Sample: nightly report script' },
  { name: 'Sample: build server', expires_in_days: 90 },
];

/** Nobody is ever told the secret, so these open nothing. */
const unknownSecret = (): Buffer => hashToken(newToken());

/** No project gets a Discord webhook: sample data must never be posted anywhere. */
export async function seedIntegrations(studio: SampleStudio): Promise<void> {
  for (const who of ['admin', 'lead', 'member'] as const) {
    await studio.writeAs(who, ApiTokensService, async (tokens, tx) => {
      for (const token of TOKENS) await tokens.add(tx, unknownSecret(), token);
    });
    await studio.as(who, CalendarFeedsService).add(unknownSecret(), 'DEADLINES');
  }
}
