import type { INestApplicationContext } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { mondayOf } from '../../server/contract/dates';
import { ENGLISH } from '../../server/contract/locale';
import { hashPassword } from '../../server/people/auth/passwords';
import { MemberEntity } from '../../server/people/members/member.entity';
import { MembersService } from '../../server/people/members/members.service';
import type { Actor } from '../../server/platform/access/actor';
import { Clock } from '../../server/platform/clock/clock';
import { StartupError } from '../../server/platform/config/config';
import { query, sql } from '../../server/platform/database/sql';
import { update } from '../../server/platform/database/writes';
import { StudioEntity } from '../../server/platform/identity/studio.entity';
import { UnitOfWork } from '../../server/platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../server/platform/utils/collections';
import { addressOf, samplePeople, type Who } from './people';
import { ProjectSeeder } from './project-seeder';
import { SAMPLE_PROJECTS } from './projects';
import { type SampleIds, SampleStudio } from './sample-studio';
import { seedAdministration } from './seed-administration';
import { GLOBAL_DOCUMENTS, seedDocuments } from './seed-documents';
import { seedEmployment } from './seed-employment';
import { seedHistory } from './seed-history';
import { seedHours } from './seed-hours';
import { seedImport } from './seed-import';
import { seedIntegrations } from './seed-integrations';
import { seedKpis } from './seed-kpis';
import { seedManagementGoals } from './seed-management-goals';
import { seedMoney } from './seed-money';
import { seedPlans } from './seed-plans';
import { seedPoints } from './seed-points';
import { seedProcesses } from './seed-processes';
import { lockEarlyMonth, seedRequests } from './seed-requests';
import { seedTrash } from './seed-trash';
import { seedWeekReview } from './seed-week-review';
import { seedTracker } from './seed-tracker';

/** Goes through the services, so that the sample obeys every rule and has a real history. */
export async function seedSampleStudio(
  app: INestApplicationContext,
  password: string,
): Promise<void> {
  const { manager } = app.get(DataSource);
  if (await manager.exists(MemberEntity)) {
    throw new StartupError(
      'This studio already has members. Sample data goes only into an empty one.',
    );
  }

  const ids = await loadSeededIds(app);
  const actors = await addPeople(app, ids, await hashPassword(password));
  const monday = mondayOf(await app.get(Clock).today(manager));
  const studio = new SampleStudio(app, ids, monday, actors);
  // First, so that their logs' notifications lie at the bottom of the inboxes.
  await seedKpis(studio);
  for (const project of SAMPLE_PROJECTS) await new ProjectSeeder(studio, project).seed();
  await seedDocuments(studio, null, GLOBAL_DOCUMENTS);
  await seedTrash(studio);
  await seedImport(studio);
  await seedProcesses(studio);
  await seedEmployment(studio);
  await seedRequests(studio);
  await seedPlans(studio);
  await seedHours(studio);
  await seedMoney(studio);
  await lockEarlyMonth(studio);
  await seedWeekReview(studio);
  await seedTracker(studio);
  await seedHistory(studio);
  await seedPoints(studio);
  await seedIntegrations(studio);
  await seedAdministration(studio);
  await seedManagementGoals(studio);
}

async function loadSeededIds(app: INestApplicationContext): Promise<SampleIds> {
  const rows = await query<{ key: string; id: string }>(
    app.get(DataSource).manager,
    sql`SELECT 'role ' || code AS key, id FROM roles
        UNION ALL SELECT 'team ' || name, id FROM teams
        UNION ALL SELECT 'tribe ' || slug, id FROM tribes
        UNION ALL SELECT 'project role ' || name, id FROM project_roles`,
  );
  return (kind, name) => assertDefined(rows.find(({ key }) => key === `${kind} ${name}`)).id;
}

function addPeople(
  app: INestApplicationContext,
  ids: SampleIds,
  passwordHash: string,
): Promise<Map<Who, Actor>> {
  return app.get(UnitOfWork).runAsSystem(async (tx) => {
    await update(tx, StudioEntity, { singleton: true }, { name: 'Sample Studio' });
    const actors = new Map<Who, Actor>();
    for (const [who, person] of samplePeople()) {
      const { name, permissions, level, language, roleCode, team, isPending } = person;
      const input = {
        name,
        permissions,
        level,
        email: addressOf(who),
        role_ids: roleCode ? [ids('role', roleCode)] : [],
        team_ids: team ? [ids('team', team)] : [],
      };
      const member = await app
        .get(MembersService)
        .add(tx, input, isPending ? undefined : passwordHash);
      if (language) await update(tx, MemberEntity, { id: member.id }, { language });
      actors.set(who, { ...member, sessionId: '', locale: ENGLISH });
    }
    return actors;
  });
}
