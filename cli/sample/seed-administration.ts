import { shiftDay } from '../../server/contract/dates';
import { MemberUpdater } from '../../server/people/members/member-updater';
import { TeamsService } from '../../server/people/teams/teams.service';
import type { Who } from './people';
import type { SampleStudio } from './sample-studio';

const TEAM_LEADERS: Record<string, Who> = { Product: 'lead', Growth: 'growth' };

export async function seedAdministration(studio: SampleStudio): Promise<void> {
  for (const [team, leader] of Object.entries(TEAM_LEADERS))
    await studio
      .as('admin', TeamsService)
      .update(studio.ids('team', team), { leader_id: studio.idOf(leader) });
  await studio.as('admin', MemberUpdater).update(studio.idOf('leaver'), {
    status: 'Inactive',
    last_day: shiftDay(studio.monday, -3),
  });
}
