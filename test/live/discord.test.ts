import { DISCORD_MESSAGES } from '../../server/contract/discord';
import { textOf } from '../../server/contract/message-text';
import { dataOf } from '../support/caller';
import { newWebhook, secretOf } from '../support/discord';
import { blockerNews, useDiscordStudio } from '../support/discord-studio';
import { addGoal, addTask, editProject, numbered, PROJECTS, TASKS } from '../support/factories';
import { listenAs } from '../support/listener';
import { addRelease, ASK, CONFIRM, RELEASES, SEND_BACK } from '../support/releases';
import { until } from '../support/until';
import { addBlocker, addBug, BLOCKERS, BUGS, edit, read, refusalOf, remove } from '../support/work';

const CRITICAL = { severity: 'CRITICAL' };

const { studio, discord, team, newChannel } = useDiscordStudio();
let lead;
beforeAll(() => {
  lead = team.lead;
});

it('posts new blockers, critical bugs and release changes, in order, and nothing else', async () => {
  const { project, expectNews } = await newChannel({ prefix: 'NEWS' });
  const { member, client } = team;
  let release;
  const steps = [
    async () => edit(member, BLOCKERS, await addBlocker(member, project), { name: 'Renamed' }),
    async () => edit(member, BUGS, await addBug(client, project, CRITICAL), { title: 'Renamed' }),
    async () => edit(member, BUGS, await addBug(member, project), CRITICAL),
    async () => {
      const task = await addTask(member, await addGoal(member, project));
      await dataOf(
        member.post(`${TASKS}/${task.id}/convert-to-bug`, { ...CRITICAL, priority: 'LOW' }),
      );
    },
    async () => (release = await addRelease(lead, project, { name: 'v1' })),
    () => edit(lead, RELEASES, release, { ...ASK, target_date: '2027-01-15' }),
    () => edit(client, RELEASES, release, SEND_BACK),
    () => edit(lead, RELEASES, release, ASK),
    () => edit(client, RELEASES, release, CONFIRM),
    () => edit(lead, RELEASES, release, { status: 'DEVELOPING' }),
    () => remove(lead, RELEASES, release),
  ];
  for (const step of steps) await step().then(() => studio.settled());

  await expectNews(
    blockerNews(),
    '**Critical bug filed** · Project · NEWS-1 Bug',
    '**Bug raised to critical** · Project · NEWS-2 Bug',
    '**Critical bug filed** · Project · NEWS-3 Task',
    ...[
      'planned',
      'moved to Client confirming, now due 15/01/2027',
      'sent back',
      'moved to Client confirming',
      'confirmed',
      'moved to Developing',
      'deleted',
    ].map((change) => `**Release ${change}** · Project · v1`),
  );
});

it("pings nobody, and keeps users' text as text", async () => {
  const { project, requests } = await newChannel({ name: '@here' }, `${newWebhook()}?thread_id=7`);
  const name = '@everyone <@&1> [Sửa](https://x.example) ||a|| `b` \\*c*';
  const blocker = await addBlocker(lead, project, { name });
  await until(() => expect(requests()).toHaveLength(1));

  const [{ url, body }] = requests();
  expect(url).toMatch(/^\/api\/v10\/webhooks\/\d+\/[\w-]+\?thread_id=7&wait=true$/);
  expect(body).toEqual({
    allowed_mentions: { parse: [] },
    flags: 4,
    content: [
      String.raw`**New blocker** · \@here · \@everyone \<\@&1\> \[Sửa\]\(https\:\/\/x.example\) \|\|a\|\| \`b\` \\\*c\*`,
      `<${studio.url}/project-management/${project.id}/blocker/${blocker.id}>`,
    ].join('\n'),
  });
});

it('tells a bulk edit as a count', async () => {
  const { project, expectNews } = await newChannel();
  const bugs = await Promise.all(numbered(6).map((title) => addBug(lead, project, { title })));
  await dataOf(
    lead.put(`${BUGS}/update-many`, { items: bugs.map(({ id }) => ({ id, ...CRITICAL })) }),
  );
  await expectNews('**6 new critical bugs** · Project');
});

it('shows the address only to those who manage the project', async () => {
  const { project, webhook, expectFailure } = await newChannel();
  const people = [studio.admin, ...Object.values(team)];
  const listeners = await Promise.all(people.map((person) => listenAs(person, project)));
  const second = newWebhook();
  discord.answerWith(second, () => ({ status: 401, body: { message: `Not ${second}` } }));
  await editProject(lead, project, { discord_channel_info: second.replace('//', '//ptb.') });
  await addBlocker(lead, project);
  await expectFailure({ reason: 'Discord does not accept the address (401)', is_stopped: true });
  await studio.settled();

  const reads = await Promise.all(people.map((person) => read(person, PROJECTS, project)));
  expect(reads.map((seen) => [seen.discord_channel_info, !!seen.discord_failure])).toEqual([
    [second, true],
    [second, true],
    ...Array(3).fill([null, false]),
  ]);
  const stale = { name: 'Mine', expected: { name: 'Old' } };
  const answers = await Promise.all([
    ...people.map((person) => person.get(PROJECTS)),
    ...people.slice(2).map((person) => person.put(`${PROJECTS}/${project.id}`, stale)),
    studio.admin.get('/v1/activity-logs', { project_id: project.id }),
  ]);
  const everything = JSON.stringify([
    answers.map(({ body }) => body),
    listeners.map(({ heard }) => heard),
    await studio.sql('SELECT * FROM events'),
    await studio.sql('SELECT * FROM notifications'),
  ]);
  expect(everything).toContain('{"label":"Discord webhook","before":"","after":"changed"}');
  for (const address of [webhook, second]) expect(everything).not.toContain(secretOf(address));

  const refusal = lead.put(`${PROJECTS}/${project.id}`, { discord_channel_info: discord.url });
  expect(await refusalOf(refusal)).toBe(textOf(DISCORD_MESSAGES.badAddress));
  expect(await editProject(lead, project, { name: 'Kept' })).toMatchObject({
    discord_channel_info: second,
  });
});
